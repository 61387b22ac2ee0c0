export const WIN_SIZES = ['small', 'good', 'big', 'huge'] as const;
export type WinSize = (typeof WIN_SIZES)[number];

/** All of one player's bets in a round, together. */
export interface Winnings {
  netCents: number;
  stakeCents: number;
}

/** Each size takes either so many times the stake, or so many times the starting money. */
const LEAST: [size: WinSize, ofStake: number, ofStart: number][] = [
  ['huge', 17, 2],
  ['big', 5, 0.7],
  ['good', 1.2, 0.2],
];

/** Null unless the round as a whole gained: one winning bet among greater losses is no win. */
export function winSize({ netCents, stakeCents }: Winnings, startingCents: number): WinSize | null {
  if (netCents <= 0) return null;
  const reached = LEAST.find(
    ([, ofStake, ofStart]) =>
      netCents >= ofStake * stakeCents || netCents >= ofStart * startingCents,
  );
  return reached?.[0] ?? 'small';
}
