// Whether one spin says anything of the next, and whether the pockets came up evenly.
import { plural, t } from '@lingui/core/macro';
import type { RouletteRecord } from '../../../contract/games/records';
import { colourOf, WHEELS } from '../../../contract/games/roulette';
import type { RouletteRules } from '../../../contract/games/roulette';
import type { WheelCounts } from '../../../contract/lesson/lesson';
import { numberText, percentText, pValueText } from '../../../contract/lesson/lesson-text';
import type { Exercise, Mark, Page } from '../../../contract/lesson/pages';
import { Rate, rateChart, UNUSUAL } from '../../statistics';
import type { RateCheck } from '../../statistics';
import { addToWheels, checkWheel } from './wheel-counts';
import type { WheelCheck } from './wheel-counts';

const RED_POCKETS = 18;

function pocketsPage(check: WheelCheck): Page {
  const { pockets, spins, low, high, p, simulated } = check;
  const size = pockets.length;
  const expected = numberText(spins / size, 2);
  const most = numberText(Math.max(...pockets.map(({ hits }) => hits)));
  const [chiSquare, test] = [numberText(check.chiSquare), pValueText(p)];
  const bars = (['red', 'black', 'green'] as const).map((ink): Mark => {
    const own = pockets.filter(({ pocket }) => colourOf(pocket) === ink);
    return { shape: 'bars', ink, spans: own.map(({ pocket, hits }) => [pocket, 0, hits]) };
  });
  return {
    title: t`Pockets of the ${size}-pocket wheel`,
    charts: [
      {
        label: t`How often the ball landed in each pocket`,
        x: { label: t`Pocket`, unit: 'name', domain: pockets.map(({ pocket }) => pocket) },
        y: { label: t({ message: 'Hits', context: 'times that a pocket came up' }), unit: 'count' },
        marks: [
          {
            ...{ shape: 'band', ink: 'sand', name: t`Usual range of luck for one pocket` },
            spans: pockets.map(({ pocket }) => [pocket, low, high]),
          },
          ...bars,
          { shape: 'level', ink: 'gold', name: t`Expected`, y: spins / size },
        ],
      },
    ],
    text: [
      t`In ${plural(spins, { one: '# spin', other: '# spins' })}, the expected number of hits for a pocket is ${expected}. The busiest had ${most}.`,
      p < UNUSUAL
        ? t`The counts are more uneven than a fair wheel usually gives (chi-square ${chiSquare}, ${test}), though up to 1 fair wheel in 20 does that.`
        : t`The counts fit a fair wheel (chi-square ${chiSquare}, ${test}), though a biased one could pass too.`,
      simulated &&
        t`There are too few spins for the usual chi-square table, so p comes from simulated fair wheels.`,
    ],
  };
}

export class WheelStudy {
  private readonly wheels: WheelCounts[] = [];
  private readonly afterRed = new Rate();
  private readonly afterOther = new Rate();
  private wasRed: boolean | null = null;

  constructor(private readonly rules: RouletteRules) {}

  add(record: RouletteRecord): void {
    addToWheels(this.wheels, record);
    const isRed = colourOf(record.pocket!) === 'red';
    const chance = RED_POCKETS / WHEELS[record.rules.wheel].length;
    if (this.wasRed !== null) (this.wasRed ? this.afterRed : this.afterOther).add(isRed, chance);
    this.wasRed = isRed;
  }

  /** Of the wheel that was spun most, or else of the one in the settings. */
  private get pocketCount(): number {
    const [busiest] = this.wheels.toSorted((a, b) => b.spins - a.spins);
    return WHEELS[(busiest ?? this.rules).wheel].length;
  }

  memoryPage(): Page {
    const title = t`Is black due after a red?`;
    const { pocketCount } = this;
    const chance = percentText(RED_POCKETS / pocketCount);
    const point = t`The wheel does not remember. No pocket is ever taken out, so on a fair wheel red has 18 chances in ${pocketCount} (${chance}) on every spin.`;
    const [red, other] = [this.afterRed.check(), this.afterOther.check()];
    const named: [string, RateCheck][] = [
      [t`After a red`, red],
      [t`After black or green`, other],
    ];
    const rates = named.filter(([, { trials }]) => trials > 0);
    if (rates.length === 0) {
      return {
        title,
        text: [t`It takes at least two spins to test this, and these players had fewer.`],
        point,
      };
    }
    const [reds, afterReds] = [numberText(red.hits), numberText(red.trials)];
    const [others, afterOthers] = [numberText(other.hits), numberText(other.trials)];
    return {
      title,
      text: [
        red.trials > 0 && t`After a red, the next spin was red in ${reds} out of ${afterReds}.`,
        other.trials > 0 &&
          t`After black or green, the next spin was red in ${others} out of ${afterOthers}.`,
        rates.every(([, { p }]) => p >= UNUSUAL)
          ? t`Luck alone often gives results like that.`
          : t`A dot is outside its usual range. Luck does that now and then, and so would a crooked wheel.`,
      ],
      charts: [
        rateChart({ label: t`How often red followed each colour`, y: t`Next spin was red` }, rates),
      ],
      point,
    };
  }

  pocketPages(): Page[] {
    return this.wheels.map(checkWheel).map(pocketsPage);
  }

  exercises(): Exercise[] {
    const { pocketCount } = this;
    const chance = percentText(RED_POCKETS / pocketCount);
    const { hits, trials } = this.afterRed.check();
    const [reds, spins] = [numberText(hits), numberText(trials)];
    const due = {
      id: 'due',
      question: t`A fair wheel has 18 red and 18 black pockets out of ${pocketCount}. Suppose that it lands on red five times running. What is the chance of black next?`,
      answer: t`18/${pocketCount} ≈ ${chance}, the same as on any spin.`,
    };
    const afterRed = {
      id: 'after-red',
      question: t`After a red, the next spin was red in ${reds} out of ${spins}. What percentage is that?`,
      answer: `${reds} ÷ ${spins} ≈ ${percentText(hits / trials)}`,
      source: t`pocket, taking each round once and in order.`,
    };
    return trials > 0 ? [afterRed, due] : [due];
  }
}
