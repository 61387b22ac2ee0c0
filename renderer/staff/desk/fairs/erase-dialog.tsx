import './backups.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { FairSummary, RelatedFair } from '../../../../main/contract/commands/fairs';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { useQuery } from '../../../link/use-query';
import { factsOf } from './fair-facts';

const goesToo = ({ relation, isInUse }: RelatedFair): boolean =>
  relation !== 'separate' && !isInUse;

function fateOf({ relation, isInUse }: RelatedFair): string {
  if (isInUse) return t`It is in use, so its names stay.`;
  if (relation === 'separate') return t`It is another real fair, so its names stay.`;
  return relation === 'rehearsal'
    ? t`It is a rehearsal, and can be erased too.`
    : t`It is a restored duplicate, and can be erased too.`;
}

interface EraseDialogProps {
  fairId: string;
  summary: FairSummary;
  onErase: (withCopies: boolean) => unknown;
  onClose: () => void;
}

export function EraseDialog({ fairId, summary, onErase, onClose }: EraseDialogProps): VNode {
  const related = useQuery('same-people', { fairId });
  const hasCopies = related?.some(goesToo) ?? false;
  const erase = (withCopies: boolean): void => {
    onClose();
    onErase(withCopies);
  };
  return (
    <Dialog title={t`Erase the names for good?`} class="fair-question" onClose={onClose}>
      <p class="desk-path">
        <strong>{summary.name}</strong> <span class="muted">{factsOf(summary)}</span>
      </p>
      <p>{t`Names, ids and notes go from this fair and its backups, and its files in Exports are deleted. The figures stay. Files that you saved elsewhere are yours to delete. This cannot be undone.`}</p>
      {related && related.length > 0 && (
        <>
          <h3>{t`Some of the same people are named here too`}</h3>
          <ul
            class="desk-list desk-rows scrolls"
            aria-label={t`Fairs with the same people`}
            tabIndex={0}
          >
            {related.map((other) => (
              <li key={other.fairId}>
                <strong>{other.summary.name}</strong>{' '}
                <span class="muted">{factsOf(other.summary)}</span>{' '}
                <small class={goesToo(other) ? 'muted' : 'loss'}>{fateOf(other)}</small>
              </li>
            ))}
          </ul>
        </>
      )}
      <div class="row">
        <Button onPress={onClose}>{t`Cancel`}</Button>
        {hasCopies && <Button onPress={() => erase(false)}>{t`Only this fair`}</Button>}
        <Button
          look="gold"
          disabled={!related && t`Other fairs are still being searched for the same people.`}
          onPress={() => erase(hasCopies)}
        >
          {hasCopies ? t`Erase them there too` : t`Erase them`}
        </Button>
      </div>
    </Dialog>
  );
}
