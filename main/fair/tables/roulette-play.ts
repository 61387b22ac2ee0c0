import type { RouletteRecord } from '../../contract/games/records';
import type { Pocket } from '../../contract/games/roulette';
import { must } from '../../contract/refusal';
import type { SpinView } from '../../contract/table';
import { betNetCents, drawPocket } from '../../games/roulette/spin';
import { moneyOf } from '../../games/settlement';
import type { Context } from '../context';
import { bookRound, openRound } from './bookkeeping';
import { endRound } from './round-end';
import type { Seat, Table } from './table';

const RECENT_POCKETS = 14;

export function spinView({ rules, seats }: RouletteRecord, pocket: Pocket): SpinView {
  const bets = seats.flatMap(({ seat, bets }) =>
    bets.map((bet) => ({ ...bet, seat, netCents: betNetCents(rules, bet, pocket) })),
  );
  return { pocket, bets };
}

export function unspunRecord({ settings }: Context, bettors: readonly Seat[]): RouletteRecord {
  const seats = bettors.map(({ index, playerId, lastBets }) => ({
    seat: index,
    playerId,
    bets: lastBets,
  }));
  return { kind: 'roulette', rules: settings.roulette, seats, pocket: null };
}

export function land(context: Context, table: Table, record: RouletteRecord): void {
  const pocket = must(record.pocket, 'pocket');
  context.tables.emit(table, { type: 'landing', ...spinView(record, pocket) });
  table.recentPockets = [pocket, ...table.recentPockets].slice(0, RECENT_POCKETS);
  const roundIds = [must(table.round, 'round').id, ...(table.recentRoundIds ?? [])];
  table.recentRoundIds = roundIds.slice(0, RECENT_POCKETS);
}

/** Draws the pocket and pays, all before the ball is seen to move. */
export function spinWheel(context: Context, table: Table, bettors: readonly Seat[]): void {
  const pocket = drawPocket(context.settings.roulette, context.services.random);
  const record = { ...unspunRecord(context, bettors), pocket };
  openRound(context, table, record);
  bookRound(context, table, moneyOf(record));
  table.revision++;
  context.tables.emit(table, { type: 'spin', pocket });
  land(context, table, record);
  endRound(context, table);
}
