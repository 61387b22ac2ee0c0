import type { RoomSeat, RoomStage, RoomView } from '../../contract/room';
import { gameById } from '../../games/list';
import type { Caller } from '../caller';
import type { Context } from '../context';
import { playerById } from '../players/players';
import { isReleasedBooth } from '../released';
import { takenSeats } from '../tables/table';
import type { Table } from '../tables/table';
import { censusOf } from './members';
import { isUnderWay, roomOf } from './room';
import type { Room } from './room';
import { roomClock } from './room-clock';

function stageOf(context: Context, { game, phase, shown, kept }: Room): RoomStage {
  const { rules, minCents, maxCents } = gameById(game).terms(context.settings);
  const { result } = shown;
  return {
    rules: shown.rules ?? rules,
    limits: { minCents, maxCents },
    chips: phase === 'betting' ? censusOf(context).chips : shown.chips,
    draws: shown.draws,
    cards: shown.cards,
    tally: shown.tally,
    outcome: shown.outcome,
    result: result && {
      ...result,
      winners: result.winners.map((winner) => ({
        ...winner,
        name: playerById(context.store, winner.playerId).publicName,
      })),
    },
    recent: kept[game]?.recent ?? [],
  };
}

function seatsAt(table: Table, isOwn: boolean): RoomSeat[] {
  return takenSeats(table).flatMap(({ index, part }) => {
    if (!part) return [];
    const { offered = [], choice, timedOut = false } = part;
    const own = isOwn && choice !== undefined && { choice };
    return { seat: index, choices: choice ? [] : offered, hasChosen: !!choice, timedOut, ...own };
  });
}

export function roomView(context: Context, caller: Caller): RoomView | null {
  const room = roomOf(context);
  if (!room.isOn || isReleasedBooth(caller)) return null;
  const { game, phase, step, rounds, latest, loops, holds, isEnding } = room;
  const table = context.tables.at(caller.tableId);
  const isJoined = table.atRoom === true && caller.kind !== 'board';
  const round = phase === 'betting' ? rounds + 1 : rounds;
  const view: RoomView = {
    game,
    hasRealWheel: room.realWheel,
    last: room.last,
    isJoined,
    progress:
      caller.browser && !isJoined ? null : { round, phase, step, clock: roomClock(context) },
    seats: isJoined ? seatsAt(table, caller.kind === 'phone') : [],
  };
  if (caller.browser) return view;

  const boards = context.services.presence.boardCount;
  const showsIt = caller.kind === 'board' || (caller.kind === 'kiosk' && boards === 0);
  const { betSeconds, chooseSeconds } = room;
  const amendable = latest?.game === game && !isUnderWay(room) ? latest : null;
  return {
    ...view,
    running: {
      counts: censusOf(context).counts,
      ...{ loops, holds, isEnding, betSeconds, chooseSeconds, boards },
      amendable: amendable && {
        round: amendable.round,
        players: amendable.players,
        outcome: amendable.outcome,
        isReal: amendable.isReal,
      },
    },
    ...(showsIt && { stage: stageOf(context, room) }),
  };
}
