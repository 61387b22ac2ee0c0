// The live chart of where the ball has landed.
import { plural, t } from '@lingui/core/macro';
import type * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import { colourOf } from '../../../main/contract/games/roulette';
import type { LiveFigures, WheelCounts } from '../../../main/contract/lesson/lesson';
import { axisCount, numberText } from '../../../main/contract/lesson/lesson-text';
import { view } from '../../link/booth';
import { PALETTE } from '../../stage/theme';
import { Chart, LIVE_CHART } from '../../shared/lesson/chart';

/** Lighter than on the wheel, to stand out on a dark panel. */
const POCKET_FILLS = { red: '#e5484d', black: '#05090a', green: '#2fbf71' };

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

export function pocketsSlide({ wheels }: LiveFigures): VNode | null {
  const counts = wheels.find(({ wheel }) => wheel === view().fair.settings.roulette.wheel);
  if (!counts) return null;
  const { spins, pockets } = counts;
  const size = pockets.length;
  const each = numberText(spins / size, spins < size ? 2 : 1);
  const title = t`Is any number lucky?`;
  return (
    <section key="pockets" class="live-slide" aria-label={title}>
      <h2>{title}</h2>
      <p>{t`${plural(spins, { one: '# spin', other: '# spins' })} so far. On the next, every pocket has 1 chance in ${size}.`}</p>
      <Chart
        {...LIVE_CHART}
        label={t`How often the ball has landed in each pocket`}
        figures={counts}
        draw={(plot) => drawPockets(plot, counts)}
      />
      <ul class="lesson-key">
        <li class="hits">{t`Times hit`}</li>
        <li class="expected">{t`Expected: ${each} each`}</li>
      </ul>
    </section>
  );
}
