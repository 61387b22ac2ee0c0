import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CashierBooks } from '../../../../main/contract/commands/dealer';
import type { CashierEntry } from '../../../../main/contract/history';
import { moneyText, signedMoneyText, sumOf } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { Name } from '../../../controls/name';
import { view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { timeText } from '../../../shared/format';
import { cashierEntryInWords, standingInWords } from '../../../shared/history/words';
import { CorrectEntry } from '../../corrections/correct-entry';

interface BooksProps extends Pick<CashierBooks, 'chipsOut' | 'stalls'> {
  onCashIn: (out: CashierBooks['chipsOut'][number]) => void;
  /** Shown below the lists. */
  children: ComponentChildren;
}

export function Books({ chipsOut, stalls, onCashIn, children }: BooksProps): VNode {
  return (
    <div class="cashier-books">
      <section class="sheet" aria-label={t`Chips still out`}>
        <h3>{t`Chips still out: ${moneyText(sumOf(chipsOut, (out) => out.cents))}`}</h3>
        <div class="scrolls">
          {chipsOut.map((out, place) => (
            <Button
              key={out.playerId}
              look="quiet"
              class="cashier-line"
              owner={place}
              onPress={() => onCashIn(out)}
            >
              <Name name={out.name} /> <b>{moneyText(out.cents)}</b>
            </Button>
          ))}
          {chipsOut.length === 0 && <p class="muted">{t`Nobody has chips to bring back.`}</p>}
        </div>
      </section>
      {stalls.length > 0 && (
        <section class="sheet cashier-takings" aria-label={t`Stalls' takings`}>
          <h3>{t`Stalls' takings`}</h3>
          <div class="scrolls" tabIndex={0}>
            {stalls.map(({ name, balanceCents }) => (
              <p key={name} class="cashier-line">
                <Name name={name} /> <b>{signedMoneyText(balanceCents)}</b>
              </p>
            ))}
          </div>
        </section>
      )}
      {children}
    </div>
  );
}

export function LatestEntries({ onClose }: { onClose: () => void }): VNode {
  const { fair } = view();
  const entries = useQuery('find-entries', {}, { on: view() });
  const [chosen, setChosen] = useState<CashierEntry | null>(null);
  return (
    <Dialog title={t`The latest cashier entries`} onClose={onClose} class="history">
      <p class="muted">{t`For an older one, find the player under Disputes.`}</p>
      <div class="history-box">
        <div class="history-entries scrolls">
          <table class="data-table" aria-label={t`Entries, newest first`}>
            <tbody>
              {entries?.map((entry, place) => (
                <tr key={entry.seq}>
                  <td class="muted">{timeText(entry.at)}</td>
                  <td>
                    {cashierEntryInWords(entry)}{' '}
                    <small class="muted">{standingInWords(entry)}</small>
                  </td>
                  <td class="figure">
                    <Button
                      owner={place}
                      disabled={fair.state === 'finalised' && t`The results are final.`}
                      onPress={() => setChosen(entry)}
                    >{t`Mend`}</Button>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          {entries?.length === 0 && (
            <p class="lead muted">{t`The cashier has made no entry yet.`}</p>
          )}
        </div>
      </div>
      {chosen && <CorrectEntry entry={chosen} onClose={() => setChosen(null)} />}
    </Dialog>
  );
}
