// The live charts for public screens: the house's take, and then each game's own.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { bandCents } from '../../../main/contract/lesson/lesson';
import type { TakePoint } from '../../../main/contract/lesson/lesson';
import { axisCount, axisDollars, roughDollars } from '../../../main/contract/lesson/lesson-text';
import { allScreens } from '../../games/list';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { PALETTE } from '../../stage/theme';
import { StallSlide } from '../standings/stall-leaders';
import { Chart, LIVE_CHART } from './chart';
import type * as Plot from '@observablehq/plot';

const REFRESH_MS = 8000;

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

function takeWords({ rounds, actualCents, expectedCents }: TakePoint): string {
  const [actual, expected] = [
    roughDollars(Math.abs(actualCents)),
    roughDollars(Math.abs(expectedCents)),
  ];
  const results = [
    t`After ${plural(rounds, { one: '# round', other: '# rounds' })}: down ${actual}.`,
    t`After ${plural(rounds, { one: '# round', other: '# rounds' })}: level.`,
    t`After ${plural(rounds, { one: '# round', other: '# rounds' })}: up ${actual}.`,
  ];
  const outlook = expectedCents < 0 ? t`Expected: down ${expected}.` : t`Expected: up ${expected}.`;
  return `${results[Math.sign(actualCents) + 1]} ${outlook}`;
}

function TakeSlide({ take }: { take: TakePoint[] }): VNode {
  const title = t`Does the house always win?`;
  return (
    <section class="live-slide" aria-label={title}>
      <h2>{title}</h2>
      <p>{takeWords(take.at(-1)!)}</p>
      <Chart
        {...LIVE_CHART}
        label={t`The house's take, round by round, against the expected take`}
        figures={take}
        draw={(plot) => drawTake(plot, take)}
      />
      <ul class="lesson-key">
        <li class="actual">{t`Actual`}</li>
        <li class="expected">{t`Expected`}</li>
        <li class="band">{t`Usual range of luck (±2σ)`}</li>
      </ul>
    </section>
  );
}

/** Each fills a box of 1000 by 520, title included. Empty while there is nothing to show. */
export function useLiveSlides(): VNode[] {
  const { name, state } = view().fair;
  const figures = useQuery('live-figures', {}, { on: name + state, everyMs: REFRESH_MS });
  const board = useQuery('stall-board', {}, { on: name + state, everyMs: REFRESH_MS }) ?? [];
  const hasPlay = board.some(({ profitCents }) => profitCents !== 0);
  const ofStalls = hasPlay ? [<StallSlide key="stalls" board={board} />] : [];
  if (!figures || figures.take.length < 2) return ofStalls;
  const ofGames = allScreens().flatMap((screen) => screen.liveSlide?.(figures) ?? []);
  return [<TakeSlide key="take" take={figures.take} />, ...ofStalls, ...ofGames];
}
