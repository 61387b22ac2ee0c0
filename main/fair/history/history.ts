// A player's history, read from the ledger. Beside it are the stored rounds (`rounds`), one round
// told again (`round-story`), and the ways in which staff put things right (`corrections`).
import { HISTORY_PAGE_SIZE } from '../../contract/history';
import type { EntryKind, History, HistoryEntry, HistoryRound } from '../../contract/history';
import { gameOf } from '../../games/list';
import { HOUSE, OF_PLAYER_SQL, PLAY_KINDS_SQL, PLAYER_GAIN_SQL } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { describeEntry, kindFor, storedEntry } from '../cashier/cashier-entries';
import type { Context } from '../context';
import { deviceOfEntry } from '../phones/device-entries';
import { keptBoard } from '../phones/phone-board';
import { MOST_PLAYERS, playerById } from '../players/players';
import type { Player } from '../players/players';
import { heldElsewhere, maySignIn } from '../players/served-players';
import { entryAsKnownAt } from '../released';
import { leaderboard } from '../standings/public-board';
import { CORRECTIONS } from './corrections';
import type { CorrectionKind } from './corrections';
import { roundById } from './rounds';

interface Line {
  seq: number;
  at: number;
  kind: EntryKind;
  role: string;
  cents: number;
  roundId: number | null;
  noteId: number | null;
  otherAccount: number;
  isPending?: boolean;
}

/** A correction in the journal. It shares its note with its transfers. */
type Decision = Pick<Line, 'at' | 'role' | 'roundId' | 'noteId'> & {
  journalSeq: number;
  kind: CorrectionKind | 'correct-entry' | 'undo-top-up';
  entrySeq: number | null;
  cents: number | null;
  shortCents: number | null;
};

/** Newest first, with a round's stakes and payouts as one line, placed where it ended. */
const SELECT_LINES = `
  SELECT max(seq) AS seq, at, role, round_id AS roundId, note_id AS noteId,
    iif(kind IN ${PLAY_KINDS_SQL}, 'round', kind) AS kind, sum(${PLAYER_GAIN_SQL}) AS cents,
    from_account + to_account - player_id AS otherAccount
  FROM transfers WHERE ${OF_PLAYER_SQL}
  GROUP BY iif(transfers.kind IN ${PLAY_KINDS_SQL}, -round_id, transfers.seq) ORDER BY 1 DESC`;

/** Those that fell short for a player, and those that corrected a cashier's entry of theirs. */
const SELECT_DECISIONS = `
  SELECT seq AS journalSeq, kind, at, role, round_id AS roundId, note_id AS noteId,
    detail ->> 'seq' AS entrySeq, detail ->> 'cents' AS cents, detail ->> ?2 AS shortCents
  FROM journal WHERE kind IN ('void', 'correct', 'change', 'adjust', 'correct-entry', 'undo-top-up')
    AND (shortCents NOT NULL OR (kind = 'correct-entry' AND player_id = ?1)) ORDER BY seq`;

/** Takes the result off the newest rounds, where it is not yet known or not yet shown. */
function holdBack(context: Context, player: Player, lines: Line[]): void {
  const rounds = lines.filter((line) => line.kind === 'round');
  const hold = (line: Line): void => void Object.assign(line, { cents: 0, isPending: true });
  if (player.inPlayCents > 0) rounds.splice(0, 1).forEach(hold);
  let unshownCents = heldElsewhere(context, player.id);
  for (const line of rounds) {
    if (unshownCents === null) return;
    unshownCents = unshownCents - line.cents || null;
    hold(line);
  }
}

function roundOf(store: Store, playerId: number, id: number, isPending = false): HistoryRound {
  const { mode, status, record } = roundById(store, id);
  const game = gameOf(record);
  const title = game.title?.(record.rules);
  const corrections = `SELECT 1 FROM journal
    WHERE kind IN ('correct', 'change') AND round_id = ? AND (kind = 'change' OR player_id = ?)`;
  const isCorrected = status === 'settled' && store.get(corrections, id, playerId) !== undefined;
  return {
    id,
    game: game.id,
    ...(title && { title }),
    mode,
    status: isPending ? 'open' : isCorrected ? 'corrected' : status,
  };
}

function noteOf(store: Store, { kind, noteId, otherAccount }: Line): string | null {
  const row =
    kind.endsWith('stall') && noteId === null
      ? store.get<{ text: string }>('SELECT name AS text FROM stalls WHERE id = ?', otherAccount)
      : store.get<{ text: string }>('SELECT text FROM notes WHERE id = ?', noteId);
  return row?.text ?? null;
}

/** A correction that found nothing to take left no transfer, so it gets a line of its own. */
function addUnmovedLines(store: Store, lines: Line[], decisions: Decision[]): void {
  for (const { journalSeq, kind, entrySeq, at, role, roundId, noteId } of decisions) {
    if (lines.some((line) => line.noteId === noteId)) continue;
    const otherAccount = storedEntry(store, entrySeq ?? 0)?.account ?? HOUSE;
    const kinds = {
      ...CORRECTIONS,
      'correct-entry': kindFor(otherAccount, -1),
      'undo-top-up': 'top-up-undone',
    } as const;
    const place = lines.findIndex((line) => line.at <= at);
    lines.splice(Math.max(place, 0), 0, {
      ...{ seq: -journalSeq, at, role, roundId, noteId, otherAccount, cents: 0 },
      kind: kinds[kind],
    });
  }
}

function correctionsOf(context: Context, line: Line, decisions: Decision[]): Partial<HistoryEntry> {
  const { store } = context;
  const decision = decisions.find(({ noteId }) => noteId === line.noteId);
  const own = storedEntry(store, line.seq);
  const corrected = storedEntry(store, decision?.entrySeq ?? 0);
  const more: Partial<HistoryEntry> = {};
  if (decision?.shortCents) more.shortCents = decision.shortCents;
  if (own) {
    more.cashierEntry = describeEntry(store, own);
    if (!context.staff) more.cashierEntry.name = playerById(store, own.playerId).publicName;
  }
  if (corrected) {
    const cents = decision?.cents ?? 0;
    more.corrects = { kind: corrected.kind, enteredCents: corrected.cents, cents };
  }
  return more;
}

function rankOf(context: Context, playerId: number): Pick<History, 'rank' | 'rankIsFrozen'> {
  const { standings, playerCount, frozen } =
    context.caller.kind === 'phone' ? keptBoard(context).board : leaderboard(context, MOST_PLAYERS);
  const own = standings.find((standing) => standing.playerId === playerId);
  const rank = own ? { place: own.rank, of: playerCount, tied: own.tied } : null;
  return { rank, rankIsFrozen: frozen };
}

export function historyOf(context: Context, playerId: number, wantedPage: number): History {
  const { store } = context;
  const player = playerById(store, playerId);
  const lines = store.all<Line>(SELECT_LINES, playerId);
  holdBack(context, player, lines);
  const decisions = store.all<Decision>(SELECT_DECISIONS, playerId, `$.shortCents."${playerId}"`);
  addUnmovedLines(store, lines, decisions);

  const pageCount = Math.max(1, Math.ceil(lines.length / HISTORY_PAGE_SIZE));
  const page = Math.min(wantedPage, pageCount - 1);
  const entries: HistoryEntry[] = [];
  let balanceCents = 0;
  for (const [index, line] of [...lines.entries()].reverse()) {
    const beforeCents = balanceCents;
    balanceCents += line.cents;
    if (Math.floor(index / HISTORY_PAGE_SIZE) !== page) continue;
    const { seq, at, kind, role, roundId, isPending } = line;
    const round = roundId === null ? null : roundOf(store, playerId, roundId, isPending);
    const balances = { beforeCents, afterCents: balanceCents };
    const more = {
      note: noteOf(store, line),
      device: deviceOfEntry(store, seq),
      ...correctionsOf(context, line, decisions),
    };
    const entry = { seq, at, kind, role, ...balances, round, ...more };
    entries.unshift(entryAsKnownAt(context, entry));
  }
  const name = context.staff ? player.name : player.publicName;
  const who = { name, rounds: player.rounds, maySignIn: maySignIn(context, player) };
  return { ...who, balanceCents, ...rankOf(context, playerId), page, pageCount, entries };
}
