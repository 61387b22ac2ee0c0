// What staff can do at the room's table.
import { msg, t } from '@lingui/core/macro';
import { must, Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import { gameById } from '../../games/list';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import { voidRound } from '../history/corrections';
import { saveReason } from '../history/reasons';
import { changeRound } from '../history/round-changes';
import { roundById } from '../history/rounds';
import { writeJournal } from '../journal';
import { outcomeOf } from '../tables/past-rounds';
import { openParts } from '../tables/table';
import { followGame } from './members';
import { endParts } from './parts';
import {
  bareStage,
  isUnderWay,
  requireRoomAtRest,
  roomOf,
  runningRoom,
  saveRoom,
  sharedPlayOf,
} from './room';
import type { Room } from './room';
import { beginOrRest, endPhase, enter, leaveRound, show, switchOff, tablesInRound } from './steps';

export function setRoom(context: Context, changes: ParsedInputOf<'room-set'>): void {
  const room = roomOf(context);
  const game = gameById(changes.game ?? room.game);
  if (!game.shared)
    throw new Refusal('invalid', msg`That game cannot be played at the room's table.`);
  const realWheel = game.shared.real !== undefined && (changes.realWheel ?? room.realWheel);
  const isNewGame = game.id !== room.game;
  if (isNewGame || realWheel !== room.realWheel) requireRoomAtRest(context);
  if (!room.isOn) requireState(context.fair, 'open', 'preparing', 'paused');
  context.concernsEveryScreen = !room.isOn || isNewGame || realWheel !== room.realWheel;
  Object.assign(room, changes, { isOn: true, game: game.id, realWheel });
  saveRoom(context);
  if (!isNewGame) return;
  room.shown = bareStage();
  followGame(context);
  (room.phase === 'result' ? leaveRound : beginOrRest)(context);
}

export function startRoom(context: Context): void {
  const room = runningRoom(context);
  requireState(context.fair, 'open');
  if (room.phase !== 'idle') throw new Refusal('not-now', msg`A round has already begun.`);
  room.wantsRound = true;
  beginOrRest(context);
}

export function hurryRoom(context: Context, step: number | undefined): void {
  const room = runningRoom(context);
  if (step !== undefined && step !== room.step)
    throw new Refusal('stale', msg`That came too late: the table has moved on. Take another look.`);
  if (room.phase === 'idle' || room.phase === 'real-spin' || room.phase === 'showing')
    throw new Refusal('not-now', msg`There is nothing to move on from just now.`);
  endPhase(context);
}

export function callLastRound(context: Context, isCalled: boolean): void {
  const room = runningRoom(context);
  if (isCalled) requireState(context.fair, 'open');
  room.last = isCalled ? (room.last ?? (room.phase === 'betting' ? 'this' : 'next')) : null;
  room.isEnding &&= !isCalled;
  context.concernsEveryScreen = true;
  saveRoom(context);
  if (isCalled && room.phase === 'idle') startRoom(context);
}

export function stopRoom(context: Context): void {
  const room = runningRoom(context);
  if (!isUnderWay(room)) return switchOff(context);
  Object.assign(room, { isEnding: true, last: null });
  context.concernsEveryScreen = true;
  saveRoom(context);
}

function realSpin(context: Context): Room {
  const room = runningRoom(context);
  if (room.phase === 'real-spin') return room;
  throw new Refusal('not-now', msg`No spin of a real wheel is under way.`);
}

export function enterNumber(context: Context, outcome: string): void {
  const room = realSpin(context);
  show(context, [must(sharedPlayOf(room).real, 'real wheel').draw(room.shown.rules, outcome)]);
}

export function cancelSpin(context: Context): void {
  const room = realSpin(context);
  const noteId = saveReason(context.store, t`No spin at the room's table`);
  for (const table of tablesInRound(context)) {
    for (const { id: roundId } of openParts(table))
      writeJournal(context.store, context.author, { kind: 'cancel', roundId, noteId });
    endParts(context, table, 'void');
  }
  Object.assign(room, { latest: null, shown: bareStage() });
  beginOrRest(context);
}

/** Each part is corrected as any round is. One that has been voided by itself is left alone. */
export function amendRound(context: Context, input: ParsedInputOf<'room-amend'>): void {
  const room = runningRoom(context);
  const { round, outcome, ...correcting } = input;
  const { latest } = room;
  requireRoomAtRest(context);
  if (latest?.round !== round)
    throw new Refusal('not-now', msg`Only the room's latest round can be changed as a whole.`);
  if (outcome === latest.outcome && outcome !== null)
    throw new Refusal('invalid', msg`That is the number that the round already has.`);
  for (let roundId = latest.firstId; roundId < latest.firstId + latest.players; roundId++) {
    const { status, record } = roundById(context.store, roundId);
    if (status !== 'settled') continue;
    if (outcome === null) voidRound(context, { roundId, ...correcting });
    else if (outcome !== outcomeOf(record)) {
      const changes = [{ type: 'mark-pocket' as const, pocket: outcome }];
      changeRound(context, { roundId, changes, ...correcting });
    }
  }
  const kept = room.kept[latest.game];
  if (latest.outcome !== null) kept?.recent?.splice(0, 1, ...(outcome === null ? [] : [outcome]));
  room.latest = outcome === null ? null : { ...latest, outcome };
  if (room.phase === 'betting') return saveRoom(context);
  // The winners that are up are no longer the winners.
  room.shown = bareStage();
  if (room.phase === 'result') leaveRound(context);
  else enter(context, 'idle');
}
