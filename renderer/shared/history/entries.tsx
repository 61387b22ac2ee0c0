import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-preact';
import type { VNode } from 'preact';
import type { CashierEntry, History, HistoryEntry } from '../../../main/contract/history';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { entryInWords, timeOfDay, toneOf } from './words';

interface EntryActions {
  onShow: (roundId: number) => void;
  /** Only for those who may correct a cashier's entry. */
  onMend?: (entry: CashierEntry) => void;
}

function Entry({ entry, onShow, onMend }: EntryActions & { entry: HistoryEntry }): VNode {
  const { at, round, beforeCents, afterCents, shortCents, cashierEntry } = entry;
  const [what, detail] = entryInWords(entry);
  const isOpen = round?.status === 'open';
  const cents = afterCents - beforeCents;
  return (
    <tr>
      <td class="muted">{timeOfDay(at)}</td>
      <td>
        {what}
        {shortCents && <b class="shortfall"> {moneyText(shortCents)} could not be taken</b>}{' '}
        <small class="muted">{detail}</small>
      </td>
      <td class="figure">{moneyText(beforeCents)}</td>
      <td class={`figure ${toneOf(cents)}`}>
        <b>{isOpen ? 'In play' : signedMoneyText(cents)}</b>
      </td>
      <td class="figure">{moneyText(afterCents)}</td>
      <td class="figure">
        {round && !isOpen && (
          <Button label={`Show round ${round.id}`} onPress={() => onShow(round.id)}>
            Show
          </Button>
        )}
        {cashierEntry && onMend && <Button onPress={() => onMend(cashierEntry)}>Mend</Button>}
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
      disabled={(to === page || to < 0 || to >= pageCount) && 'There are no more entries that way.'}
      onPress={() => onPage(to)}
    >
      <Icon size={26} /> {words}
    </Button>
  );
  return (
    <>
      <div class="history-entries scrolls">
        <table class="data-table" aria-label="Entries, newest first">
          <thead>
            <tr>
              <th>Time</th>
              <th>What happened</th>
              <th class="figure">Before</th>
              <th class="figure">Change</th>
              <th class="figure">After</th>
              <th class="figure">
                <span class="unseen">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <Entry key={entry.seq} entry={entry} {...actions} />
            ))}
          </tbody>
        </table>
        {entries.length === 0 && <p class="lead muted">This player has not taken part yet.</p>}
      </div>
      {pageCount > 1 && (
        <div class="replay-steps">
          {turn(0, 'Newest', ChevronsLeft)}
          {turn(page - 1, 'Newer', ChevronLeft)}
          <p role="status">
            Page {page + 1} of {pageCount}
          </p>
          {turn(page + 1, 'Older', ChevronRight)}
          {turn(pageCount - 1, 'Oldest', ChevronsRight)}
        </div>
      )}
    </>
  );
}
