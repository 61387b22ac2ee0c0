import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CashierEntry } from '../../../../main/contract/history';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { timeText } from '../../../shared/format';
import { cashierEntryInWords, standingInWords } from '../../../shared/history/words';
import { CorrectEntry } from '../../corrections/correct-entry';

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
