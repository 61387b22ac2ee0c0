import { t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-preact';
import type { VNode } from 'preact';
import type { CashierEntry, History, HistoryEntry } from '../../../main/contract/history';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { toneOf } from '../../controls/tone';
import { gameName } from '../../games/list';
import { timeText } from '../format';
import { entryInWords } from './words';

interface EntryActions {
  onShow: (roundId: number) => void;
  /** Only for those who may correct a cashier's entry. */
  onMend?: (entry: CashierEntry) => void;
}

function Entry({ entry, onShow, onMend }: EntryActions & { entry: HistoryEntry }): VNode {
  const { at, round, beforeCents, afterCents, shortCents, cashierEntry } = entry;
  const [what, detail] = entryInWords(entry, gameName);
  const isOpen = round?.status === 'open';
  const cents = afterCents - beforeCents;
  return (
    <tr>
      <td class="muted">{timeText(at)}</td>
      <td>
        {what}
        {shortCents && (
          <b class="shortfall"> {t`${moneyText(shortCents)} could not be taken`}</b>
        )}{' '}
        <small class="muted">{detail}</small>
      </td>
      <td class="figure">{moneyText(beforeCents)}</td>
      <td class={`figure ${toneOf(cents)}`}>
        <b>{isOpen ? t`In play` : signedMoneyText(cents)}</b>
      </td>
      <td class="figure">{moneyText(afterCents)}</td>
      <td class="figure">
        {round && !isOpen && (
          <Button label={t`Show round ${round.id}`} onPress={() => onShow(round.id)}>
            {t({ message: 'Show', context: 'a round' })}
          </Button>
        )}
        {cashierEntry && onMend && <Button onPress={() => onMend(cashierEntry)}>{t`Mend`}</Button>}
      </td>
    </tr>
  );
}

interface EntriesProps extends EntryActions {
  history: History;
  onPage: (page: number) => void;
}

export function Entries({ history, onPage, ...actions }: EntriesProps): VNode {
  const { entries, page, pageCount } = history;
  const turn = (to: number, words: string, Icon: typeof ChevronLeft): VNode => (
    <Button
      look="quiet"
      repeats
      disabled={
        (to === page || to < 0 || to >= pageCount) && t`There are no more entries that way.`
      }
      onPress={() => onPage(to)}
    >
      <Icon size={26} /> {words}
    </Button>
  );
  return (
    <>
      <div class="history-entries scrolls">
        <table class="data-table" aria-label={t`Entries, newest first`}>
          <thead>
            <tr>
              <th>{t`Time`}</th>
              <th>{t`What happened`}</th>
              <th class="figure">{t`Before`}</th>
              <th class="figure">{t({ message: 'Change', context: 'in a balance' })}</th>
              <th class="figure">{t`After`}</th>
              <th class="figure">
                <span class="unseen">{t`Actions`}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <Entry key={entry.seq} entry={entry} {...actions} />
            ))}
          </tbody>
        </table>
        {entries.length === 0 && <p class="lead muted">{t`This player has not taken part yet.`}</p>}
      </div>
      {pageCount > 1 && (
        <div class="replay-steps">
          {turn(0, t`Newest`, ChevronsLeft)}
          {turn(page - 1, t`Newer`, ChevronLeft)}
          <p role="status">{t`Page ${page + 1} of ${pageCount}`}</p>
          {turn(page + 1, t`Older`, ChevronRight)}
          {turn(pageCount - 1, t`Oldest`, ChevronsRight)}
        </div>
      )}
    </>
  );
}
