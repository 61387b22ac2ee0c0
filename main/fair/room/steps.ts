// Takes the room's table from one phase to the next. Each step is one transaction for everybody, so
// a power cut finds all of the room before it or all of it after.
import { sumOf } from '../../contract/money';
import { must } from '../../contract/refusal';
import type { RoomDraw, RoomPhase } from '../../contract/room';
import { FAST_SPEED, showTimeMs } from '../../contract/timing';
import { gameById } from '../../games/list';
import type { Context } from '../context';
import { changeState } from '../life-cycle/life-cycle';
import { MOST_RECENT, outcomeOf } from '../tables/past-rounds';
import { openParts, takenSeats } from '../tables/table';
import type { Part, Table } from '../tables/table';
import { chipsBySpot, leaveRoom, members } from './members';
import { askParts, deliver, endParts, playChoices, stakeParts } from './parts';
import { bareStage, roomOf, saveRoom, sharedPlayOf } from './room';
import type { StoredResult } from './room';

const TALLY_MS = 4000;
const TALLY_MS_A_HAND = 2000;
const TALLY_HANDS_READ = 3;
const RESULT_MS = 7000;
const WINNERS = 5;

function paced({ settings }: Context, ms: number): number {
  return Math.round(ms / (settings.fast ? FAST_SPEED : 1));
}

export function tablesInRound(context: Context): Table[] {
  return members(context).filter((table) => openParts(table).length > 0);
}

/** Tells every screen that has joined. */
export function enter(context: Context, phase: RoomPhase, limitMs = 0): void {
  const room = roomOf(context);
  Object.assign(room, { phase, limitMs, step: room.step + 1 });
  saveRoom(context);
  for (const { id } of members(context)) context.concernedTableIds.add(id);
}

/** How long the slowest table takes to show what it has just been sent. */
function catchUpMs({ tables, settings }: Context, playing: readonly Table[]): number {
  const times = playing.map(({ id }) => showTimeMs(tables.eventsAt(id), settings.fast));
  return Math.round(Math.max(0, ...times));
}

export function switchOff(context: Context): void {
  const off = { isOn: false, wantsRound: false, isEnding: false, last: null, shown: bareStage() };
  Object.assign(roomOf(context), off);
  enter(context, 'idle');
  for (const table of members(context)) leaveRoom(table);
  context.afterCommit.push(() => (context.services.presence.room.tableIds = null));
  context.concernsEveryScreen = true;
}

/** Opens the betting if a round is wanted and the fair allows it. Otherwise the table waits. */
export function beginOrRest(context: Context): void {
  const room = roomOf(context);
  const { state } = context.fair;
  if (room.isEnding || state === 'closed' || state === 'finalised') return switchOff(context);
  if (!room.wantsRound || state !== 'open') return enter(context, 'idle');
  room.shown = bareStage();
  if (room.last === 'next') {
    room.last = 'this';
    context.concernsEveryScreen = true;
  }
  enter(context, 'betting', room.betSeconds * 1000);
}

export function leaveRound(context: Context): void {
  const room = roomOf(context);
  const { state } = context.fair;
  if (room.last === 'this' && (state === 'open' || state === 'paused'))
    changeState(context, 'closed', [state]);
  room.wantsRound = room.loops || room.last === 'next';
  beginOrRest(context);
}

export function show(context: Context, draws: readonly RoomDraw[]): void {
  const { shown } = roomOf(context);
  shown.draws = draws.map((draw) => ({ ...draw, showMs: paced(context, draw.showMs) }));
  enter(
    context,
    'showing',
    sumOf(shown.draws, ({ showMs }) => showMs),
  );
}

function drawNext(context: Context): void {
  const room = roomOf(context);
  const play = sharedPlayOf(room);
  const records = tablesInRound(context).flatMap((table) =>
    openParts(table).map(({ record }) => record),
  );
  const kept = (room.kept[room.game] ??= {});
  const { draws, kit } = play.draw(records, {
    kit: kept.kit ?? null,
    random: context.services.random,
  });
  kept.kit = kit;
  room.shown.cards = play.cards?.(records) ?? null;
  // Without a peek, the answers on insurance lead straight to the first choice.
  if (draws.length > 0) show(context, draws);
  else askOrDraw(context, tablesInRound(context));
}

function closeBets(context: Context): void {
  const room = roomOf(context);
  const real = room.realWheel ? sharedPlayOf(room).real : undefined;
  const round = room.rounds + 1;
  for (const table of members(context)) stakeParts(context, table, round, real?.mode ?? 'self');
  const seats = tablesInRound(context).flatMap((table) =>
    takenSeats(table).filter(({ part }) => part?.open),
  );
  const first = seats[0]?.part;
  if (!first) return leaveRound(context);
  const { game } = room;
  room.rounds = round;
  room.latest = {
    round,
    game,
    firstId: first.id,
    players: seats.length,
    outcome: null,
    isReal: !!real,
  };
  room.shown.rules = first.record.rules;
  room.shown.chips = chipsBySpot(seats.map(({ lastBets }) => lastBets));
  if (real) enter(context, 'real-spin');
  else drawNext(context);
}

function askOrDraw(context: Context, playing: readonly Table[]): void {
  if (playing.filter((table) => askParts(context, table)).length > 0) {
    const limitMs = roomOf(context).chooseSeconds * 1000 + catchUpMs(context, playing);
    return enter(context, 'choosing', limitMs);
  }
  for (const table of playing) playChoices(context, table);
  drawNext(context);
}

function closeChoices(context: Context): void {
  const room = roomOf(context);
  const answers = tablesInRound(context).flatMap((table) => playChoices(context, table));
  room.shown.tally = sharedPlayOf(room).steps?.tally(answers) ?? [];
  const hands = Math.min(room.shown.tally.length, TALLY_HANDS_READ);
  enter(context, 'tally', paced(context, TALLY_MS + hands * TALLY_MS_A_HAND));
}

function resultOf(parts: readonly Part[]): StoredResult {
  const nets = parts.map(({ record, booked: [money] }) => ({
    playerId: must(record.seats[0]?.playerId, 'player'),
    stakedCents: must(money, "seat's money").stakedCents,
    netCents: must(money?.netCents, 'result'),
  }));
  const ahead = nets.filter(({ netCents }) => netCents > 0);
  const lost = nets.filter(({ netCents }) => netCents < 0).length;
  return {
    winners: ahead.sort((a, b) => b.netCents - a.netCents).slice(0, WINNERS),
    won: ahead.length,
    pushed: nets.length - ahead.length - lost,
    lost,
    stakedCents: sumOf(nets, ({ stakedCents }) => stakedCents),
    netCents: sumOf(nets, ({ netCents }) => netCents),
  };
}

/** The room has now seen the draws, so they can reach the players and their money. */
function reveal(context: Context): void {
  const room = roomOf(context);
  const { shown } = room;
  const playing = tablesInRound(context);
  for (const table of playing) deliver(context, table, shown.draws);
  const parts = playing.flatMap(openParts);
  const records = parts.map(({ record }) => record);
  shown.draws = [];
  shown.cards = sharedPlayOf(room).cards?.(records) ?? null;
  const game = gameById(room.game);
  if (!records.every((record) => game.isFinished(record))) return askOrDraw(context, playing);

  for (const table of playing) endParts(context, table, 'settled');
  shown.result = resultOf(parts);
  shown.outcome = must(room.latest, 'round').outcome = outcomeOf(must(records[0], 'part'));
  const kept = (room.kept[room.game] ??= {});
  if (shown.outcome !== null)
    kept.recent = [shown.outcome, ...(kept.recent ?? [])].slice(0, MOST_RECENT);
  enter(context, 'result', paced(context, RESULT_MS) + catchUpMs(context, playing));
}

const ENDS: Record<RoomPhase, (context: Context) => void> = {
  idle: beginOrRest,
  // A pause calls the betting off, and it starts again when the fair does.
  betting: (context) => (context.fair.state === 'open' ? closeBets : beginOrRest)(context),
  'real-spin': () => undefined,
  showing: reveal,
  choosing: closeChoices,
  tally: drawNext,
  result: leaveRound,
};

export function endPhase(context: Context): void {
  ENDS[roomOf(context).phase](context);
}
