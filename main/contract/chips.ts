// Which chips a table has. They are only a way to tap in an amount: main takes any whole bet.

/** Every chip that there is, in cents. */
export const CHIP_LADDER = [
  1, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000,
  500_000, 1_000_000,
].map((whole) => whole * 100);

export type Tray = [number, number, number, number];

/**
 * Four chips, smallest first: one that makes up the smallest bet exactly, the largest that the
 * limit allows and a player could lose twice, and two spread between them.
 */
export function trayFor(
  { minCents, maxCents }: { minCents: number; maxCents: number },
  startingCents: number,
): Tray {
  const largestCents = Math.min(maxCents, Math.max(minCents, startingCents / 2));
  const top = Math.max(
    3,
    CHIP_LADDER.findLastIndex((cents) => cents <= largestCents),
  );
  const bottom = CHIP_LADDER.findLastIndex(
    (cents, rung) => rung <= top - 3 && minCents % cents === 0,
  );
  const chipAt = (third: number): number =>
    CHIP_LADDER[bottom + Math.round(((top - bottom) * third) / 3)] as number;
  return [chipAt(0), chipAt(1), chipAt(2), chipAt(3)];
}
