// What public screens may know of the standings.
import type { Ceremony, Leaderboard } from '../contract/commands/running';
import type { Standing } from '../contract/results';
import type { Store } from '../storage/store';
import type { Context } from './context';
import { bestOf, depthFor, LIVE_ENTRANTS, settlementsOf } from './entrants';
import { remainingMs } from './fair-record';
import type { FairRecord } from './fair-record';
import { latestDetail, latestSeq, writeJournal } from './journal';
import { rank } from './ranking';
import type { Entrant } from './ranking';
import { runningOrder } from './running-order';
import type { RunningOrder } from './running-order';

const FROZEN_ENTRANTS = `
  SELECT player_id AS playerId, balance_cents AS balanceCents, frozen_board.rounds
  FROM frozen_board CROSS JOIN players ON id = player_id
  WHERE NOT excluded AND frozen_board.rounds >= ?`;

export function boardIsFrozen(store: Store): boolean {
  return latestDetail<string>(store, 'board') === 'frozen';
}

/** Whether the board is frozen when it should not be, or the other way round. */
export function boardNeedsMinding(store: Store, fair: FairRecord): boolean {
  if (fair.state === 'finalised') return false;
  const freezeMs = fair.settings.freezeMinutes * 60_000;
  const isLate = freezeMs > 0 && (remainingMs(fair) ?? Infinity) <= freezeMs;
  return (isLate && fair.state !== 'preparing') !== boardIsFrozen(store);
}

export function mindBoard({ store, fair, author, services }: Context): void {
  if (!boardNeedsMinding(store, fair)) return;
  const detail = boardIsFrozen(store) ? 'live' : 'frozen';
  writeJournal(store, { ...author, role: 'clock' }, { kind: 'board', detail });
  store.run('DELETE FROM frozen_board');
  if (detail === 'live') return;
  store.run(`INSERT INTO frozen_board ${LIVE_ENTRANTS}`, 0);
  for (const [id, cents] of services.presence.unshownCents()) {
    const sql = 'UPDATE frozen_board SET balance_cents = balance_cents - ? WHERE player_id = ?';
    store.run(sql, cents, id);
  }
}

/** Results that a table is still showing are taken off, so that the board gives none away. */
function asShown(
  { services }: Context,
  { entrants, byId }: RunningOrder,
  depth: number,
): Entrant[] {
  const unshown = services.presence.unshownCents();
  const top = depth < 0 ? entrants : entrants.slice(0, depth + unshown.size);
  const waiting = [...unshown.keys()].flatMap((id) => byId.get(id) ?? []);
  return [...new Set([...top, ...waiting])].map((entrant) => ({
    ...entrant,
    balanceCents: entrant.balanceCents - (unshown.get(entrant.playerId) ?? 0),
  }));
}

/** Places are revealed from the last to the first. */
function ceremonyOf(standings: Standing[], shown: number): Ceremony {
  const winners = standings.filter(({ prize }) => prize !== null);
  const groups = [...Map.groupBy(winners, ({ prize }) => prize ?? 0)];
  return {
    places: groups.map(([prize, winners], index) => ({
      prize,
      winners: groups.length - index <= shown ? winners : null,
    })),
  };
}

/** The ceremony's last step since the fair was finalised. It shows null when it is over. */
function ceremonyStep({ store, fair }: Context): { shown: number | null } | null {
  if (fair.state !== 'finalised') return null;
  const isSince = latestSeq(store, 'ceremony') > latestSeq(store, 'state');
  return isSince ? latestDetail(store, 'ceremony') : null;
}

export function leaderboard(context: Context, count: number): Leaderboard {
  const { store, fair } = context;
  const step = ceremonyStep(context);
  const isHeld = boardIsFrozen(store) && step?.shown !== null;
  const sealed = isHeld && fair.state === 'finalised';
  const frozen = isHeld && !sealed;

  const settlements = frozen ? [] : settlementsOf(store);
  const depth = depthFor(count, fair, settlements);
  const order = frozen ? null : runningOrder(store, fair);
  const entrants = order
    ? asShown(context, order, depth)
    : bestOf(store, fair, FROZEN_ENTRANTS, 'public_name', depth);
  const { standings } = rank(entrants, fair.settings.prizeCount, settlements);
  const playerCount =
    order?.entrants.length ??
    store.value<number>(`SELECT count(*) FROM (${FROZEN_ENTRANTS})`, fair.settings.minRounds);
  return {
    standings: sealed ? [] : standings.slice(0, count),
    playerCount,
    frozen: isHeld,
    sealed,
    ceremony: step && step.shown !== null ? ceremonyOf(standings, step.shown) : null,
  };
}
