// What public screens may know of the standings.
import type { Leaderboard } from '../../contract/commands/running';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { remainingMs } from '../fair-record';
import type { FairRecord } from '../fair-record';
import { latestDetail, latestSeq, saveNote, writeJournal } from '../journal';
import { classNamed } from '../players/classes';
import { biggestWin } from './biggest-win';
import { ceremonyOf, ceremonyProgress, decisionsPart, hasPlacesLeft } from './ceremony';
import { bestOf, CHIP_PLAYERS, depthFor, LIVE_ENTRANTS, settlementsOf } from './entrants';
import { rank } from './ranking';
import type { Entrant } from './ranking';
import { runningOrder } from './running-order';
import type { RunningOrder } from './running-order';

const FROZEN_ENTRANTS = `
  SELECT player_id AS playerId, balance_cents AS balanceCents, frozen_board.rounds
  FROM frozen_board CROSS JOIN players ON id = player_id
  WHERE NOT excluded AND (frozen_board.rounds >= ? OR id IN (${CHIP_PLAYERS}))`;

export function boardIsFrozen(store: Store): boolean {
  return latestDetail<string>(store, 'board') === 'frozen';
}

/** Whether the board is frozen when it should not be, or the other way round. */
export function freezeIsOutOfDate(store: Store, fair: FairRecord): boolean {
  if (fair.state === 'finalised') return false;
  const freezeMs = fair.settings.freezeMinutes * 60_000;
  const isLate = freezeMs > 0 && (remainingMs(fair) ?? Infinity) <= freezeMs;
  return (isLate && fair.state !== 'preparing') !== boardIsFrozen(store);
}

/** Freezes the board for the fair's last minutes, or thaws it when time has been added. */
export function updateFreeze({ store, fair, author, services }: Context): void {
  if (!freezeIsOutOfDate(store, fair)) return;
  const detail = boardIsFrozen(store) ? 'live' : 'frozen';
  writeJournal(store, { ...author, role: 'clock' }, { kind: 'board', detail });
  store.run('DELETE FROM frozen_board');
  if (detail === 'live') return;
  store.run(`INSERT INTO frozen_board ${LIVE_ENTRANTS}`, 0);
  for (const [id, cents] of services.heldResults.byPlayer()) {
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
  const unshown = services.heldResults.byPlayer();
  const top = depth < 0 ? entrants : entrants.slice(0, depth + unshown.size);
  const waiting = [...unshown.keys()].flatMap((id) => byId.get(id) ?? []);
  return [...new Set([...top, ...waiting])].map((entrant) => ({
    ...entrant,
    balanceCents: entrant.balanceCents - (unshown.get(entrant.playerId) ?? 0),
  }));
}

/** The class that the organiser has put on the room's boards. It is a note, so erasing reaches it. */
function roomsClass(store: Store): string | undefined {
  const sql =
    'SELECT text FROM journal JOIN notes ON notes.id = note_id WHERE seq = ? AND EXISTS (SELECT 1 FROM names WHERE class_name = text)';
  return store.get<{ text: string }>(sql, latestSeq(store, 'board-class'))?.text;
}

export function narrowBoard({ store, author }: Context, typedClass: string | null): void {
  const noteId = typedClass === null ? undefined : saveNote(store, classNamed(store, typedClass));
  writeJournal(store, author, { kind: 'board-class', noteId });
}

/** Narrowed to a class, it keeps everyone's rank in the whole fair, which is what prizes go by. */
export function leaderboard(
  context: Context,
  count: number,
  { className: typedClass, forRoom }: { className?: string; forRoom?: boolean } = {},
): Leaderboard {
  const { store, fair } = context;
  const className =
    typedClass === undefined
      ? forRoom
        ? roomsClass(store)
        : undefined
      : classNamed(store, typedClass);
  const frozen = boardIsFrozen(store) && fair.state !== 'finalised';

  const settlements = frozen ? [] : settlementsOf(store);
  const depth = className ? -1 : depthFor(count, fair, settlements);
  const order = frozen ? null : runningOrder(store, fair);
  const entrants = order
    ? asShown(context, order, depth)
    : bestOf(store, fair, FROZEN_ENTRANTS, 'public_name', depth);
  const { standings } = rank(entrants, fair.settings.prizeCount, settlements);
  const playerCount =
    order?.entrants.length ??
    store.value<number>(`SELECT count(*) FROM (${FROZEN_ENTRANTS})`, fair.settings.minRounds);
  const progress = ceremonyProgress(store, fair);
  const wasFrozen = boardIsFrozen(store) && !frozen;
  const sealed = progress ? progress.isOn || hasPlacesLeft(progress, standings) : wasFrozen;
  const listed = className ? standings.filter((each) => each.className === className) : standings;
  const win = forRoom && !frozen && !sealed && biggestWin(context, className);
  return {
    ...(win && { biggestWin: win }),
    standings: sealed ? [] : listed.slice(0, count),
    playerCount: className ? listed.length : playerCount,
    className,
    frozen: frozen || (sealed && wasFrozen),
    sealed,
    ceremony: progress?.isOn
      ? { ...ceremonyOf(standings, progress.shown), ...decisionsPart(store, fair, progress) }
      : null,
  };
}
