import type { PhoneBoard } from '../../contract/commands/phones';
import type { Leaderboard, OwnPlace } from '../../contract/commands/running';
import type { Standing } from '../../contract/results';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { lastJournalSeq } from '../journal';
import { MOST_PLAYERS } from '../players/players';
import { leaderboard } from '../standings/public-board';

/** Everyone is ranked at most this often, however many phones ask. */
const FRESH_MS = 1000;

interface KeptBoard {
  board: Leaderboard;
  byPlayer: Map<number, Standing>;
  madeMs: number;
  journalSeq: number;
}

const boards = new WeakMap<Store, KeptBoard>();

export function keptBoard(context: Context): KeptBoard {
  const { store, nowMs } = context;
  const journalSeq = lastJournalSeq(store);
  let kept = boards.get(store);
  if (kept?.journalSeq !== journalSeq || nowMs - kept.madeMs >= FRESH_MS) {
    const board = leaderboard(context, MOST_PLAYERS);
    const byPlayer = new Map(board.standings.map((standing) => [standing.playerId, standing]));
    boards.set(store, (kept = { board, byPlayer, madeMs: nowMs, journalSeq }));
  }
  return kept;
}

export function placeOf(context: Context, playerId: number): OwnPlace {
  const { board, byPlayer } = keptBoard(context);
  const own = byPlayer.get(playerId) ?? null;
  // A rank counts those with more money, and one.
  const ahead = (own && board.standings[own.rank - 2]) ?? null;
  return { own, ahead, playerCount: board.playerCount, frozen: board.frozen };
}

export function phoneBoard(context: Context, count: number): PhoneBoard {
  const { board } = keptBoard(context);
  const place = placeOf(context, context.caller.playerId ?? 0);
  return { ...board, standings: board.standings.slice(0, count), ...place };
}
