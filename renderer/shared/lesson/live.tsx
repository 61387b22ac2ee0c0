import type * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import { colourOf } from '../../../main/contract/games/roulette';
import { bandCents } from '../../../main/contract/lesson/lesson';
import type { TakePoint, WheelCounts } from '../../../main/contract/lesson/lesson';
import {
  axisCount,
  axisDollars,
  counted,
  roughDollars,
  upOrDown,
} from '../../../main/contract/lesson/lesson-text';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { PALETTE } from '../../stage/theme';
import { Chart } from './chart';

const REFRESH_MS = 8000;
const CHART = { width: 1000, height: 328 };
/** Lighter than on the wheel, to stand out on a dark panel. */
const POCKET_FILLS = { red: '#e5484d', black: '#05090a', green: '#2fbf71' };

function drawTake(plot: typeof Plot, take: TakePoint[]): Plot.PlotOptions {
  const x = 'rounds';
  const y1 = (point: TakePoint): number => point.expectedCents - bandCents(point);
  const y2 = (point: TakePoint): number => point.expectedCents + bandCents(point);
  const expected = { stroke: PALETTE.brass, strokeWidth: 4, strokeDasharray: '12 10' };
  return {
    ...{ marginLeft: 136, marginRight: 56 },
    x: { ticks: 4, tickFormat: axisCount },
    y: { tickFormat: axisDollars },
    marks: [
      plot.areaY(take, { x, y1, y2, fill: PALETTE.brass, fillOpacity: 0.22 }),
      plot.ruleY([0], { strokeOpacity: 0.6 }),
      plot.line(take, { x, y: 'expectedCents', ...expected }),
      plot.line(take, { x, y: 'actualCents', stroke: PALETTE.cream, strokeWidth: 5 }),
      plot.dot(take.slice(-1), { x, y: 'actualCents', fill: PALETTE.cream, r: 10 }),
    ],
  };
}

function TakeSlide({ take }: { take: TakePoint[] }): VNode {
  const end = take.at(-1)!;
  const title = 'Does the house always win?';
  return (
    <section class="live-slide" aria-label={title}>
      <h2>{title}</h2>
      <p>
        After {counted(end.rounds, 'round')}: <b>{upOrDown(end.actualCents, roughDollars)}</b>.
        Expected: up {roughDollars(end.expectedCents)}.
      </p>
      <Chart
        {...CHART}
        label="The house's take, round by round, against the expected take"
        figures={take}
        draw={(plot) => drawTake(plot, take)}
      />
      <ul class="lesson-key">
        <li class="actual">Actual</li>
        <li class="expected">Expected</li>
        <li class="band">Usual range of luck (±2σ)</li>
      </ul>
    </section>
  );
}

function drawPockets(plot: typeof Plot, { pockets, spins }: WheelCounts): Plot.PlotOptions {
  const fill = ({ pocket }: { pocket: string }): string => POCKET_FILLS[colourOf(pocket)];
  // Two rows of labels, because 38 do not fit in one at a size that can be read.
  const labels = (row: number): Plot.Markish =>
    plot.text(
      pockets.filter((_, index) => index % 2 === row),
      { x: 'pocket', text: 'pocket', frameAnchor: 'bottom', lineAnchor: 'top', dy: 8 + 26 * row },
    );
  return {
    ...{ marginLeft: 84, marginRight: 24, marginBottom: 62 },
    x: { type: 'band', domain: pockets.map(({ pocket }) => pocket), axis: null, padding: 0.24 },
    y: { tickFormat: axisCount },
    color: { type: 'identity' },
    marks: [
      plot.barY(
        pockets.filter(({ hits }) => hits > 0),
        { x: 'pocket', y: 'hits', fill, stroke: PALETTE.cream, strokeWidth: 1.5 },
      ),
      plot.ruleY([0], { strokeOpacity: 0.6 }),
      plot.ruleY([spins / pockets.length], {
        stroke: PALETTE.brass,
        strokeWidth: 4,
        strokeDasharray: '12 10',
      }),
      labels(0),
      labels(1),
    ],
  };
}

function PocketsSlide({ counts }: { counts: WheelCounts }): VNode {
  const { spins, pockets } = counts;
  const title = 'Is any number lucky?';
  return (
    <section class="live-slide" aria-label={title}>
      <h2>{title}</h2>
      <p>
        {counted(spins, 'spin')} so far. On the next, every pocket has{' '}
        <b>1 chance in {pockets.length}</b>.
      </p>
      <Chart
        {...CHART}
        label="How often the ball has landed in each pocket"
        figures={counts}
        draw={(plot) => drawPockets(plot, counts)}
      />
      <ul class="lesson-key">
        <li class="hits">Times hit</li>
        <li class="expected">
          Expected: {(spins / pockets.length).toFixed(spins < 38 ? 2 : 1)} each
        </li>
      </ul>
    </section>
  );
}

/** Each fills a box of 1000 by 520, title included. Empty while there is nothing to show. */
export function useLiveSlides(): VNode[] {
  const { name, state, settings } = view().fair;
  const figures = useQuery('live-figures', {}, { on: name + state, everyMs: REFRESH_MS });
  if (!figures || figures.take.length < 2) return [];
  const counts = figures.wheels.find(({ wheel }) => wheel === settings.roulette.wheel);
  const take = <TakeSlide key="take" take={figures.take} />;
  return counts ? [take, <PocketsSlide key="pockets" counts={counts} />] : [take];
}
