import { t } from '@lingui/core/macro';
import { TriangleAlert, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Undoing } from '../../../main/contract/commands/restore';
import './undoing-list.css';

export function UndoingList({ undoes }: { undoes: Undoing[] }): VNode {
  return (
    <ul class="undoing-list scrolls" aria-label={t`What restoring will undo`} tabIndex={0}>
      {undoes.map(({ words, isGrave }, index) => (
        <li key={index} class={isGrave ? 'grave' : ''}>
          {isGrave ? <TriangleAlert size={28} /> : <Undo2 size={28} />} <span>{words}</span>
        </li>
      ))}
    </ul>
  );
}
