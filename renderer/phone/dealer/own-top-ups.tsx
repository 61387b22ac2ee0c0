import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { takingsText } from '../../../main/contract/charity-words';
import type { TopUp } from '../../../main/contract/commands/charity';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { send, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { topUpInWords } from '../../staff/dealer/cashier/top-up';

const REFRESH_MS = 10_000;
const LISTED = 3;

/** What this device's cash box should hold, and its latest top-ups while they can be undone. */
export function OwnTopUps({ onUndone }: { onUndone: (receipt: string) => void }): VNode | null {
  const found = useQuery('find-top-ups', {}, { on: view(), everyMs: REFRESH_MS });
  const [chosen, setChosen] = useState<TopUp | null>(null);
  if (!found?.topUps.length) return null;
  const undo = async (topUp: TopUp): Promise<void> => {
    const reply = await send('undo-top-up', { seq: topUp.seq, reason: t`A slip at the cashier` });
    if (reply) onUndone(t`Undone: ${{ topUp: topUpInWords(topUp) }}`);
  };
  return (
    <>
      <h2>{t`Taken on this device`}</h2>
      <p>{takingsText(found.takings)}</p>
      {found.topUps
        .filter(({ mayUndo }) => mayUndo)
        .slice(0, LISTED)
        .map((topUp) => (
          <Button key={topUp.seq} class="seat-line" onPress={() => setChosen(topUp)}>
            <small>{topUpInWords(topUp)}</small> <b>{t`Undo`}</b>
          </Button>
        ))}
      {chosen && (
        <Confirm
          title={t`Undo this top-up?`}
          action={t`Undo`}
          onConfirm={() => undo(chosen)}
          onClose={() => setChosen(null)}
        >
          {topUpInWords(chosen)}
        </Confirm>
      )}
    </>
  );
}
