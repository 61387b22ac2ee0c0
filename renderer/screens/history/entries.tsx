import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-preact';
import type { VNode } from 'preact';
import type { History, HistoryEntry } from '../../../main/contract/history';
import { dollars, signedDollars } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { entryInWords, timeOfDay, toneOf } from './words';

type OnShow = (roundId: number) => void;

function Entry({ entry, onShow }: { entry: HistoryEntry; onShow: OnShow }): VNode {
  const { at, round, beforeCents, afterCents } = entry;
  const [what, detail] = entryInWords(entry);
  const isOpen = round?.status === 'open';
  const cents = afterCents - beforeCents;
  return (
    <tr>
      <td class="muted">{timeOfDay(at)}</td>
      <td>
        {what} <small class="muted">{detail}</small>
      </td>
      <td class="figure">{dollars(beforeCents)}</td>
      <td class={`figure ${toneOf(cents)}`}>
        <b>{isOpen ? 'In play' : signedDollars(cents)}</b>
      </td>
      <td class="figure">{dollars(afterCents)}</td>
      <td class="figure">
        {round && !isOpen && (
          <Button label={`Show round ${round.id}`} onPress={() => onShow(round.id)}>
            Show
          </Button>
        )}
      </td>
    </tr>
  );
}

interface EntriesProps {
  history: History;
  onPage: (page: number) => void;
  onShow: OnShow;
}

export function Entries({ history, onPage, onShow }: EntriesProps): VNode {
  const { entries, page, pageCount } = history;
  const turn = (to: number, words: string, Icon: typeof ChevronLeft): VNode => (
    <Button
      look="quiet"
      disabled={to === page || to < 0 || to >= pageCount}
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
                <span class="unseen">Replay</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <Entry key={entry.seq} entry={entry} onShow={onShow} />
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
