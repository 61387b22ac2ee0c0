import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Play } from '../../../main/contract/games/blackjack';
import type { Chart, ChartCell, ChartRow, Hint } from '../../../main/contract/games/coach';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { Dialog } from '../../controls/dialog';
import { useQuery } from '../../link/use-query';
import { ACTION_WORDS } from './words';

const LETTERS: Record<Play, Message> = {
  hit: msg({ message: 'H', context: 'chart letter for Hit' }),
  stand: msg({ message: 'S', context: 'chart letter for Stand' }),
  double: msg({ message: 'D', context: 'chart letter for Double' }),
  split: msg({ message: 'P', context: 'chart letter for Split' }),
  surrender: msg({ message: 'R', context: 'chart letter for Surrender' }),
};
const SECTIONS: Record<ChartRow['section'], Message> = {
  hard: msg`Hard totals`,
  soft: msg`Soft hands`,
  pair: msg`Pairs`,
};

/** A second, small letter marks the rare fall-back that is not a hit. */
function lettersOf({ play, otherwise = 'hit' }: ChartCell): string {
  return (
    say(LETTERS[play]) +
    (otherwise === 'hit' || play === 'split' ? '' : say(LETTERS[otherwise]).toLowerCase())
  );
}

/** A phone shows only part of the chart at once. */
function showIfLit(cell: Element | null): void {
  if (cell?.getAttribute('aria-current') !== 'true') return;
  queueMicrotask(() => cell.scrollIntoView({ block: 'center' }));
}

function Grid({
  chart,
  section,
  lit,
}: {
  chart: Chart;
  section: string;
  lit: Hint['cell'];
}): VNode {
  return (
    <table class="chart">
      <caption>{say(SECTIONS[section as ChartRow['section']])}</caption>
      <thead>
        <tr>
          <td />
          {chart.upcards.map((upcard) => (
            <th key={upcard} scope="col">
              {upcard === 'T' ? '10' : upcard}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chart.rows
          .filter((row) => row.section === section)
          .map((row) => (
            <tr key={row.id}>
              <th scope="row">{row.label}</th>
              {row.cells.map((cell, index) => (
                <td
                  key={index}
                  ref={showIfLit}
                  class={cell.play}
                  aria-current={row.id === lit?.rowId && chart.upcards[index] === lit.upcard}
                >
                  {lettersOf(cell)}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function ChartDialog({
  lit,
  onClose,
}: {
  lit: Hint['cell'];
  onClose: () => void;
}): VNode | null {
  const chart = useQuery('chart', {});
  if (!chart) return null;
  const plays = new Set(chart.rows.flatMap((row) => row.cells.map((cell) => cell.play)));
  return (
    <Dialog
      title={chart.source === 'gaffney' ? t`Gaffney's chart` : t`The best play under these rules`}
      onClose={onClose}
    >
      <div class="charts">
        {Object.keys(SECTIONS).map((section) => (
          <Grid key={section} chart={chart} section={section} lit={lit} />
        ))}
      </div>
      <div class="row chart-key">
        {[...plays].map((play) => (
          <span key={play}>
            <b class={play}>{say(LETTERS[play])}</b> {ACTION_WORDS[play].name}
          </span>
        ))}
      </div>
      <p class="muted">{t`Your hand is at the side and the dealer's card at the top. If a play is not offered, take the small letter's, or else hit.`}</p>
    </Dialog>
  );
}
