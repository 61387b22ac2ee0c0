// Plays beside theory: a trial's, or the stall's real ones.
import { t } from '@lingui/core/macro';
import type * as Plot from '@observablehq/plot';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type {
  BetCounts,
  StallResults,
  TakingsPoint,
} from '../../main/contract/games/stall-results';
import {
  betHeading,
  countCells,
  countHeadings,
  runningAverage,
  sharingWords,
  takingsWords,
} from '../../main/contract/games/stall-verdict';
import { axisCount, axisPercent, numberText } from '../../main/contract/lesson/lesson-text';
import { moneyText, signedMoneyText } from '../../main/contract/money';
import { refusalText } from '../../main/contract/refusal-text';
import { Button } from '../controls/button';
import { send } from '../link/booth';
import { PALETTE } from '../stage/theme';
import { Chart } from '../shared/lesson/chart';
import { Around } from './surroundings';
import { useLatest } from './use-latest';

function drawAverage(plot: typeof Plot, path: TakingsPoint[]): Plot.PlotOptions {
  const { points, domain } = runningAverage(path);
  const known = points.flatMap(({ plays, theory }) => (theory ? [{ plays, ...theory }] : []));
  const at = { x: 'plays', y: 'share', clip: true };
  return {
    x: { ticks: 4, tickFormat: axisCount },
    y: { domain, tickFormat: axisPercent },
    marks: [
      plot.areaY(known, {
        x: 'plays',
        y1: 'low',
        y2: 'high',
        clip: true,
        fill: PALETTE.brass,
        fillOpacity: 0.22,
      }),
      plot.ruleY([0], { strokeOpacity: 0.6 }),
      plot.line(known, { ...at, stroke: PALETTE.brass, strokeWidth: 4, strokeDasharray: '12 10' }),
      plot.line(points, { ...at, stroke: PALETTE.cream, strokeWidth: 4 }),
      plot.dot(points.slice(-1), { ...at, clip: false, fill: PALETTE.cream, r: 8 }),
    ],
  };
}

export function Average({ path }: Pick<StallResults, 'path'>): VNode {
  const end = path.at(-1)!;
  return (
    <section class="design-card">
      <h3>{t`Share that the stall kept`}</h3>
      <p>{takingsWords(end).join(' ')}</p>
      <Chart
        label={t`The share of the money paid that the stall has kept, play by play`}
        {...{ width: 720, height: 300, figures: path }}
        draw={(plot) => drawAverage(plot, path)}
      />
      <ul class="lesson-key">
        <li class="actual">{t`Running average`}</li>
        {end.expected && <li class="expected">{t`House edge`}</li>}
        {end.expected && <li class="band">{t`Usual range of luck`}</li>}
      </ul>
    </section>
  );
}

export function Counts({ bets }: Pick<StallResults, 'bets'>): VNode {
  const table = (bet: BetCounts): VNode => (
    <table class="design-table" aria-label={betHeading(bet, bets)}>
      <thead>
        <tr>
          {countHeadings(bet.prizes[0]?.chance !== null).map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {bet.prizes.map((prize, at) => {
          const [name, ...cells] = countCells(prize, bet.plays);
          return (
            <tr key={at}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
  return (
    <>
      {bets.map((bet, at) => (
        <section class="design-card" key={at}>
          <h3>{betHeading(bet, bets)}</h3>
          {table(bet)}
          {bet.rounds < bet.plays && <p class="muted">{sharingWords(bet)}</p>}
        </section>
      ))}
    </>
  );
}

/** The stall's own page. */
export function Report({ code }: { code: string }): VNode {
  const { browser } = useContext(Around);
  const [looks, setLooks] = useState(0);
  const { reply } = useLatest('stall-report', { code }, looks);
  if (!reply?.ok) {
    return <p class="design-pane muted">{reply ? refusalText(reply) : t`Counting the plays…`}</p>;
  }
  const { name, path, bets, floatCents, balanceCents } = reply.result;
  const end = path.at(-1);
  const figures = [
    [t`Plays`, numberText(end?.plays ?? 0)],
    [t`Takings`, signedMoneyText(end?.takingsCents ?? 0)],
    ...(end?.expected ? [[t`Expected`, signedMoneyText(end.expected.cents)]] : []),
    [t`Float`, moneyText(floatCents)],
    [t`Holds now`, moneyText(balanceCents)],
  ];
  const saveData = async (): Promise<void> => {
    const data = await send('stall-data', { code });
    if (data) browser?.download(`${name}.csv`, data.result.csv);
  };
  return (
    <div class="design-pane design-report scrolls">
      <dl class="design-felt">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div>{end ? <Average path={path} /> : <p>{t`Nobody has played it yet.`}</p>}</div>
      <div>
        <Counts bets={bets} />
        <div class="design-actions">
          <Button look="quiet" onPress={() => setLooks(looks + 1)}>{t`Count again`}</Button>
          {browser && (
            <Button onPress={saveData}>
              <Download /> {t`Save the plays as CSV`}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
