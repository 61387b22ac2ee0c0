// A stall's results in words and figures, as its page on a screen and on paper both give them.
import { plural, t } from '@lingui/core/macro';
import { numberText, percentText } from '../lesson/lesson-text';
import { moneyText, signedMoneyText } from '../money';
import type { BetCounts, PrizeCount, TakingsPoint } from './stall-results';
import { fractionValue } from './stall-words';

/** Below this, the takings are far from a bell curve. */
const FEW_PLAYS = 30;

export function takingsWords({
  plays,
  stakedCents,
  takingsCents,
  expected,
}: TakingsPoint): string[] {
  const [staked, takings] = [moneyText(stakedCents), signedMoneyText(takingsCents)];
  const made = plural(plays, {
    one: `In # play, players paid ${staked} and the stall made ${takings}.`,
    other: `In # plays, players paid ${staked} and the stall made ${takings}.`,
  });
  if (!expected) return [made];
  const [value, range] = [signedMoneyText(expected.cents), moneyText(expected.rangeCents)];
  const isUsual = Math.abs(takingsCents - expected.cents) <= expected.rangeCents + 0.5;
  return [
    made,
    t`Theory says ${value}, give or take ${range}.`,
    isUsual
      ? t`That is within the usual range of luck.`
      : t`That is outside the usual range of luck.`,
    ...(plays < FEW_PLAYS ? [t`With so few plays, the range is only a rough guide.`] : []),
  ];
}

export function countHeadings(hasTheory: boolean): string[] {
  const seen = [t`Prize`, t`Times won`, t`Observed`];
  return hasTheory ? [...seen, t`Theory`, t`Expected wins`] : seen;
}

/** One row under `countHeadings`. */
export function countCells({ name, wins, chance }: PrizeCount, plays: number): string[] {
  const seen = [name ?? t`No prize`, numberText(wins), percentText(wins / plays)];
  if (chance === null) return seen;
  const share = fractionValue(chance);
  return [...seen, percentText(share), numberText(share * plays)];
}

export function betHeading({ name, version, plays }: BetCounts, all: BetCounts[]): string {
  const count = plural(plays, { one: '# play', other: '# plays' });
  const isEdited = all.some((bet) => bet.version > 1);
  return isEdited ? t`Bet “${name}”, version ${version}: ${count}` : t`Bet “${name}”: ${count}`;
}

/** Shared results make the counts stray further than so many plays would suggest. */
export function sharingWords({ plays, rounds }: BetCounts): string | false {
  return (
    rounds < plays &&
    plural(rounds, {
      one: 'Players at one screen share a result, so these came from only # round.',
      other: 'Players at one screen share a result, so these came from only # rounds.',
    })
  );
}

export interface AveragePoint {
  plays: number;
  /** The stall's takings, as a share of all that was paid to play. */
  share: number;
  theory: { share: number; low: number; high: number } | null;
}

/** The running average, and the two ends of an axis on which it is seen to settle. */
export function runningAverage(path: TakingsPoint[]): { points: AveragePoint[]; domain: number[] } {
  const points = path.map(({ plays, stakedCents, takingsCents, expected }): AveragePoint => {
    const [share, range] = [expected?.cents ?? 0, expected?.rangeCents ?? 0];
    const theory = expected && {
      share: share / stakedCents,
      low: (share - range) / stakedCents,
      high: (share + range) / stakedCents,
    };
    return { plays, share: takingsCents / stakedCents, theory };
  });
  // The first few plays swing so far that they would flatten all the rest.
  const settled = points
    .slice(Math.floor(points.length / 25))
    .flatMap(({ share, theory }) => [share, theory?.low ?? 0, Math.min(1, theory?.high ?? 0)]);
  return { points, domain: [Math.min(0, ...settled) - 0.05, Math.max(0, ...settled) + 0.05] };
}
