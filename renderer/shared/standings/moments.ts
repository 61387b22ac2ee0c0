// What is worth stopping the room for. It is all read off the public board, which holds back a
// result until its table has shown it, so a moment can give nothing away.
import type { BiggestWin, Leaderboard } from '../../../main/contract/commands/running';
import type { Standing } from '../../../main/contract/results';

export type Moment = { kind: 'leader'; leader: Standing } | { kind: 'record'; win: BiggestWin };

/** What the room has been told so far. */
export interface Told {
  className?: string;
  leaderId: number | null;
  recordSeq: number;
}

/** A tie has no leader, and nor has a board with one name on it. */
function leaderOf({ standings: [first], playerCount }: Leaderboard): Standing | null {
  return first && !first.tied && playerCount > 1 ? first : null;
}

/**
 * The next thing to tell, and what has been told once it is. A first look at the board tells
 * nothing, and a record under `leastRecordCents` is only listed.
 */
export function nextMoment(
  told: Told | null,
  board: Leaderboard,
  leastRecordCents: number,
): [moment: Moment | null, told: Told | null] {
  if (board.frozen || board.sealed) return [null, null];
  const { className, biggestWin: win } = board;
  const leader = leaderOf(board);
  const recordSeq = Math.max(win?.seq ?? 0, told?.recordSeq ?? 0);
  if (!told || told.className !== className) {
    return [null, { className, leaderId: leader?.playerId ?? null, recordSeq }];
  }
  if (win && win.seq > told.recordSeq && win.cents >= leastRecordCents) {
    return [
      { kind: 'record', win },
      { ...told, recordSeq },
    ];
  }
  if (leader && leader.playerId !== told.leaderId) {
    return [
      { kind: 'leader', leader },
      { className, leaderId: leader.playerId, recordSeq },
    ];
  }
  return [null, told];
}
