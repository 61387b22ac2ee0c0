import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { view } from '../link/booth';
import { FairClock } from './fair-clock';
import './header.css';

/** The strip above the table: the fair's name and clock, then the given buttons. */
export function Header({ children }: { children: ComponentChildren }): VNode {
  const { name, rehearsal } = view().fair;
  return (
    <header class="header">
      <h1 class="one-line">{name}</h1>
      {rehearsal && <span class="rehearsal">{t`Rehearsal`}</span>}
      <FairClock />
      <nav class="row">{children}</nav>
    </header>
  );
}
