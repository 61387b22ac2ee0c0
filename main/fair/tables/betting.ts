import { msg } from '@lingui/core/macro';
import { moneyText, sumOf } from '../../contract/money';
import { Refusal } from '../../contract/refusal';
import type { Bet } from '../../contract/table';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import { requireRoomForRound } from '../history/rounds';
import { requireRoomBetting } from '../room/room';
import { requireCover, requireMayPlay, requireOnScreens } from '../stalls/offer';
import { requireRankedRound } from './allowance';
import { seatBalance, seatFunds } from './seating';
import { requireBetweenRounds, requireUnlocked, takenSeats } from './table';
import type { Seat, Table } from './table';
import { gameAt, termsAt } from './table-game';
import type { TableTerms } from './table-game';

/** Chips added up by spot. */
export function betsOf(taps: readonly Bet[][]): Bet[] {
  const bets: Bet[] = [];
  for (const tap of taps) {
    for (const { spot, cents } of tap) {
      const bet = bets.find((bet) => bet.spot === spot);
      if (bet) bet.cents += cents;
      else bets.push({ spot, cents });
    }
  }
  return bets;
}

export function totalCents(bets: readonly Bet[]): number {
  return sumOf(bets, (bet) => bet.cents);
}

export function requireMayBet(
  context: Context,
  table: Table,
  seat: Seat,
  { offer } = termsAt(context, table),
): void {
  requireUnlocked(table, seat);
  requireBetweenRounds(table);
  if (table.atRoom) requireRoomBetting(context, seat.playerId);
  if (offer) {
    requireOnScreens(offer);
    requireMayPlay(context.store, offer, seat.playerId);
  }
  if (seat.playerId === null)
    return requireState(context.fair, 'open', 'preparing', 'paused', 'closed');
  requireState(context.fair, 'open');
  requireRoomForRound(context.store);
  requireRankedRound(context, seat.playerId);
}

/** Everything but the minimum, which a bet need not reach until it is confirmed. */
export function checkAmounts(
  context: Context,
  table: Table,
  seat: Seat,
  bets: readonly Bet[],
  { rules, maxCents }: TableTerms,
): void {
  for (const bet of bets) {
    if (bet.cents % 100 !== 0) throw new Refusal('invalid', msg`A bet must be a whole amount.`);
    gameAt(table).checkBet(bet, rules, context.settings);
  }
  if (totalCents(bets) > maxCents) {
    const amount = moneyText(maxCents);
    throw new Refusal(
      'limit',
      totalCents(betsOf(seat.taps)) >= maxCents
        ? msg`The most you can bet is ${amount}. You are there already.`
        : msg`The most you can bet is ${amount}. Try a smaller chip.`,
    );
  }
  const fundsCents = seatFunds(context, seat);
  if (totalCents(bets) > fundsCents) {
    throw new Refusal(
      'cannot-afford',
      msg`You have ${{ amount: moneyText(fundsCents) }}. Try a smaller bet.`,
    );
  }
}

function checkBets(
  context: Context,
  table: Table,
  seat: Seat,
  bets: readonly Bet[],
  terms = termsAt(context, table),
): void {
  requireMayBet(context, table, seat, terms);
  checkAmounts(context, table, seat, bets, terms);
  const { offer } = terms;
  if (!offer || seat.playerId === null) return;
  // All who are ready share one play, and might all win.
  const others = takenSeats(table).filter(
    (other) => other !== seat && other.ready && other.playerId !== null,
  );
  requireCover(context, offer, [...bets, ...others.flatMap(({ taps }) => taps.flat())]);
}

export function checkWholeBet(context: Context, table: Table, seat: Seat): void {
  const bets = betsOf(seat.taps);
  const terms = termsAt(context, table);
  checkBets(context, table, seat, bets, terms);
  checkMinimum(bets, terms);
}

export function checkMinimum(bets: readonly Bet[], { minCents }: TableTerms): void {
  if (totalCents(bets) < minCents) {
    throw new Refusal(
      'limit',
      msg`The smallest bet is ${{ amount: moneyText(minCents) }}. Tap a chip to add it.`,
    );
  }
}

/** Whether a check passes. Views use the commands' own checks, so the two cannot disagree. */
export function passes(check: () => void): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function layChips(context: Context, table: Table, seat: Seat, taps: Bet[][]): void {
  const bets = betsOf(taps);
  // Taking chips back is allowed even when what is left could no longer be bet.
  if (totalCents(bets) >= totalCents(betsOf(seat.taps)) && taps.length > 0) {
    checkBets(context, table, seat, bets);
  }
  requireBetweenRounds(table);
  Object.assign(seat, { taps, ready: false, absence: null });
}

export function repeatBet(context: Context, table: Table, seat: Seat): void {
  if (seat.lastBets.length === 0)
    throw new Refusal('not-now', msg`There is no earlier bet to repeat.`);
  checkBets(context, table, seat, seat.lastBets);
  layChips(context, table, seat, [seat.lastBets]);
}

export function isBroke(context: Context, table: Table, seat: Seat): boolean {
  return seatBalance(context, seat) < termsAt(context, table).minCents;
}

/** After the fair's state or limits change, chips that could no longer be bet go back. */
export function returnInvalidBets(context: Context, table: Table): void {
  for (const seat of takenSeats(table)) {
    if (seat.taps.length === 0) continue;
    if (!passes(() => checkBets(context, table, seat, betsOf(seat.taps)))) seat.taps = [];
    seat.ready &&= passes(() => checkWholeBet(context, table, seat));
  }
}
