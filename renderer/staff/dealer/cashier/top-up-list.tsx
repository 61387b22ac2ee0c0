import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { takingsText } from '../../../../main/contract/charity-words';
import type { TopUp } from '../../../../main/contract/commands/charity';
import type { ServedPlayer } from '../../../../main/contract/commands/dealer';
import { giftText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { ask, view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { timeText } from '../../../shared/format';
import { ReasonDialog } from '../../corrections/reason-dialog';
import { topUpInWords } from './top-up';

const REFRESH_MS = 5000;

interface ListProps {
  /** With one, only their top-ups are listed. */
  customer: ServedPlayer | null;
  onOpen: () => void;
}

/** A button that shows the total raised, and opens the latest top-ups so that one can be undone. */
export function TopUpList({ customer, onOpen }: ListProps): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState<TopUp | null>(null);
  const refresh = { on: view(), everyMs: REFRESH_MS };
  const found = useQuery('find-top-ups', { playerId: customer?.playerId }, refresh);
  if (!found) return null;
  const { takings, topUps } = found;
  const total = giftText(takings.cashCents + takings.cardCents);
  const open = (): void => {
    onOpen();
    setOpen(true);
  };
  return (
    <>
      <Button detail={t`${total} raised`} onPress={open}>
        {t`See or undo top-ups`}
      </Button>
      {isOpen && (
        <Dialog
          title={customer ? t`Top-ups of ${{ name: customer.name }}` : t`The latest top-ups`}
          onClose={() => setOpen(false)}
          class="history"
        >
          <p class="muted">
            {!customer &&
              [takingsText(takings), t`For an older one, find the player first.`].join(' · ')}
          </p>
          <div class="history-box">
            <div class="history-entries scrolls">
              <table class="data-table" aria-label={t`Entries, newest first`}>
                <tbody>
                  {topUps.map((topUp) => (
                    <tr key={topUp.seq}>
                      <td class="muted">{timeText(topUp.at)}</td>
                      <td>
                        {topUpInWords(topUp)} <small class="muted">{topUp.device}</small>
                      </td>
                      <td class="figure">
                        {topUp.undone && t`Undone`}
                        {topUp.mayUndo && (
                          <Button onPress={() => setChosen(topUp)}>{t`Undo`}</Button>
                        )}
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
              {topUps.length === 0 && <p class="lead muted">{t`There is no top-up yet.`}</p>}
            </div>
          </div>
          {chosen && (
            <ReasonDialog
              title={topUpInWords(chosen)}
              action={t`Undo`}
              presets={[t`Wrong player`, t`Wrong top-up`, t`Entered twice`, t`Money given back`]}
              submit={(reasoned) => ask('undo-top-up', { seq: chosen.seq, ...reasoned })}
              onClose={() => setChosen(null)}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
