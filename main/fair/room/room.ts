// The room's table as it is stored. It holds only what is common to everybody: each player's chips
// and part lie at their own seat, so that their tap costs the same however many are playing.
// `steps.ts` takes it through a round, `parts.ts` is one table's share of that, and `controls.ts`
// is what staff can do.
import { msg } from '@lingui/core/macro';
import { must, Refusal } from '../../contract/refusal';
import type { RoomPhase, RoomStage, RoomView } from '../../contract/room';
import type { GameId } from '../../contract/table';
import { GAME_LIST, gameById } from '../../games/list';
import type { SharedPlay } from '../../games/shared-play';
import type { Context } from '../context';
import type { Kept, Seat, Table } from '../tables/table';

/** A round's stored parts have consecutive ids. */
export interface SharedRound {
  round: number;
  game: GameId;
  firstId: number;
  players: number;
  outcome: string | null;
  isReal: boolean;
}

/** Its draws and its games' kits are secret, so screens get a `RoomView` instead. */
export interface Room {
  isOn: boolean;
  game: GameId;
  realWheel: boolean;
  loops: boolean;
  holds: boolean;
  betSeconds: number;
  chooseSeconds: number;
  /** Betting begins as soon as the table is idle and the fair is open. */
  wantsRound: boolean;
  isEnding: boolean;
  last: RoomView['last'];
  phase: RoomPhase;
  step: number;
  /** How long the phase lasts. */
  limitMs: number;
  /** Those that have been staked. */
  rounds: number;
  latest: SharedRound | null;
  shown: Pick<RoomStage, 'rules' | 'chips' | 'draws' | 'cards' | 'tally' | 'outcome'> & {
    /** With no names, since those must be erasable. */
    result: StoredResult | null;
  };
  kept: Record<GameId, Kept>;
}

type Result = NonNullable<RoomStage['result']>;
export type StoredResult = Omit<Result, 'winners'> & {
  winners: Omit<Result['winners'][number], 'name'>[];
};

export function bareStage(): Room['shown'] {
  return { rules: null, chips: [], draws: [], cards: null, tally: [], outcome: null, result: null };
}

function newRoom(): Room {
  return {
    isOn: false,
    game: GAME_LIST[0].id,
    realWheel: false,
    loops: false,
    holds: false,
    betSeconds: 30,
    chooseSeconds: 15,
    wantsRound: false,
    isEnding: false,
    last: null,
    phase: 'idle',
    step: 0,
    limitMs: 0,
    rounds: 0,
    latest: null,
    shown: bareStage(),
    kept: {},
  };
}

/** Read once for each transaction, so a rollback leaves nothing to forget. */
const loaded = new WeakMap<Context, Room>();

export function roomOf(context: Context): Room {
  let room = loaded.get(context);
  if (!room) {
    const row = context.store.get<{ state: string }>('SELECT state FROM room');
    room = row ? (JSON.parse(row.state) as Room) : newRoom();
    loaded.set(context, room);
  }
  return room;
}

export function saveRoom(context: Context): void {
  const sql = 'INSERT INTO room VALUES (1, ?) ON CONFLICT DO UPDATE SET state = ?1';
  context.store.run(sql, JSON.stringify(roomOf(context)));
  context.concernsSharedScreens = true;
}

export function runningRoom(context: Context): Room {
  const room = roomOf(context);
  if (!room.isOn) throw new Refusal('not-now', msg`The room's table is not open.`);
  return room;
}

export function sharedPlayOf({ game }: Pick<Room, 'game'>): SharedPlay {
  return must(gameById(game).shared, "game for the room's table");
}

/** Whether money is staked. */
export function isUnderWay({ phase }: Room): boolean {
  return phase !== 'idle' && phase !== 'betting' && phase !== 'result';
}

export function requireRoomAtRest(context: Context): void {
  if (!isUnderWay(roomOf(context))) return;
  throw new Refusal('not-now', msg`The room's table must finish its round first.`);
}

export function requireRoomBetting(context: Context, playerId: number | null): void {
  if (playerId === null)
    throw new Refusal('forbidden', msg`A practice seat cannot play at the room's table.`);
  if (roomOf(context).phase !== 'betting')
    throw new Refusal('not-now', msg`Bets are closed. Please wait for the room's next round.`);
}

/** Seats that are watching the room's round, or have chips down for it, are not idle. */
export function waitsForRoom(context: Context, table: Table, seats: readonly Seat[]): boolean {
  if (!table.atRoom) return false;
  const { phase } = roomOf(context);
  return phase === 'betting' ? seats.some(({ taps }) => taps.length > 0) : phase !== 'idle';
}
