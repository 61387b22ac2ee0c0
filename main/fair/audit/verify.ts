// `verify`: checks the file and the books, and settles every finished round again from its record.
// Its findings are plain English, for the command line.
import { moneyText, signedMoneyText } from '../../contract/money';
import { isRealMode } from '../../contract/table';
import { dealerMode, gameOf, moneyOf } from '../../games/list';
import { auditLedger } from '../../ledger/audit';
import { balanceOf, PLAY_KINDS_SQL, PLAYER_GAIN_SQL, POTS } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { loadFair } from '../fair-record';
import { allRounds, netByPlayer, playersIn } from '../history/rounds';
import type { StoredRound } from '../history/rounds';
import { SELECT_PLAYERS } from '../players/players';
import type { Player } from '../players/players';
import { openRounds } from '../tables/table';
import type { TableRound } from '../tables/table';
import { Tables } from '../tables/tables';
import { checkCashier } from './verify-cashier';
import { checkCharity } from './verify-charity';
import { CorrectionAudit } from './verify-corrections';
import { checkStalls } from './verify-stalls';
import { SharedRoundAudit } from './verify-shared';

export interface Verification {
  problems: string[];
  players: number;
  settledRounds: number;
  openRounds: number;
  transfers: number;
}

interface Paid {
  roundId: number;
  playerId: number;
  netCents: number;
}

/** What play moved for each player in each round, in round order so that it can stream. */
const PAID_BY_ROUND = `
  SELECT round_id AS roundId, player_id AS playerId,
    sum(${PLAYER_GAIN_SQL}) AS netCents
  FROM transfers WHERE round_id IS NOT NULL AND kind IN ${PLAY_KINDS_SQL}
  GROUP BY round_id, player_id ORDER BY round_id`;

function checkFile(store: Store): string[] {
  const findings = store.all<{ integrity_check: string }>('PRAGMA integrity_check(5)');
  const broken = store.all<{ table: string }>('PRAGMA foreign_key_check').slice(0, 5);
  return [
    ...findings.map((row) => row.integrity_check).filter((finding) => finding !== 'ok'),
    ...broken.map(({ table }) => `a row of ${table} refers to one that is missing`),
  ].map((finding) => `The file is damaged: ${finding}.`);
}

const STAFF_DECISIONS = `('cancel', 'void', 'correct', 'change', 'adjust', 'correct-entry',
  'close-chips', 'reopen-chips', 'give-sign-in', 'undo-top-up')`;

/** Some decisions move no money, so only a gap shows that one has been taken out. */
function checkJournal(store: Store): string[] {
  const gaps = store.all<{ seq: number }>(
    'SELECT seq - 1 AS seq FROM journal WHERE seq > 1 AND seq - 1 NOT IN (SELECT seq FROM journal)',
  );
  const forged = store.all<{ seq: number; kind: string }>(
    `SELECT seq, kind FROM journal
     WHERE kind IN ${STAFF_DECISIONS} AND role NOT IN ('dealer', 'organiser')`,
  );
  return [
    ...gaps.map(({ seq }) => `Journal entry ${seq} is missing.`),
    ...forged.map(({ seq, kind }) => `Journal entry ${seq} (${kind}) was not made by staff.`),
  ];
}

/** What playing the round should have paid each of its players. */
function dueByPlayer(round: StoredRound, corrections: CorrectionAudit): Map<number, number> {
  const { record, mode } = round;
  const game = gameOf(record);
  const kind = isRealMode(mode) ? dealerMode(game, mode)?.recordKind : game.id;
  if (record.kind !== kind || 'called' in record !== (mode === 'props'))
    throw new Error(`it is no ${mode} round`);
  if (!corrections.wasCancelled(round.id)) return netByPlayer(corrections.recordAsPlayed(round));
  if (!isRealMode(mode)) throw new Error('a round that the screen dealt is never cancelled');
  // Even an unfinished record must be one that the rules allow.
  moneyOf(record);
  return new Map(playersIn(round).map((playerId) => [playerId, 0]));
}

function checkPayments(due: Map<number, number>, paid: Map<number, number>): string[] {
  const problems: string[] = [];
  for (const [playerId, dueCents] of due) {
    const paidCents = paid.get(playerId) ?? 0;
    if (dueCents === paidCents) continue;
    problems.push(
      `player ${playerId} was due ${signedMoneyText(dueCents)} but got ${signedMoneyText(paidCents)}`,
    );
  }
  for (const playerId of paid.keys()) {
    if (!due.has(playerId)) problems.push(`it paid player ${playerId}, who was not in it`);
  }
  return problems;
}

function checkFinishedRound(
  round: StoredRound,
  paid: Map<number, number>,
  corrections: CorrectionAudit,
): string[] {
  try {
    const due = dueByPlayer(round, corrections);
    const problems = [...checkPayments(due, paid), ...corrections.checkRound(round, due)];
    if (round.potCents !== 0) problems.push(`${moneyText(round.potCents)} was left on the table`);
    return problems;
  } catch (error) {
    return [`its record is impossible: ${(error as Error).message.replace(/\.$/, '')}`];
  }
}

/** A seat may be paid while its round goes on, and the round then counts for that player. */
function paidEarly({ record, booked }: TableRound): number[] {
  return record.seats.flatMap(({ playerId }, position) =>
    playerId === null || booked[position]?.netCents === null ? [] : playerId,
  );
}

/** Returns how many rounds count for each player. */
function checkRounds(store: Store, result: Verification): Map<number, number> {
  const onTables = new Map(
    new Tables(store)
      .all()
      .flatMap(openRounds)
      .map((round) => [round.id, round]),
  );
  const corrections = new CorrectionAudit(store);
  const shared = new SharedRoundAudit();
  const counts = new Map<number, number>();
  const payments = Iterator.from(store.iterate<Paid>(PAID_BY_ROUND));
  let next = payments.next();
  for (const round of allRounds(store)) {
    const paid = new Map<number, number>();
    for (; !next.done && next.value.roundId === round.id; next = payments.next()) {
      paid.set(next.value.playerId, next.value.netCents);
    }
    let problems: string[];
    let counted = round.status === 'settled' ? playersIn(round) : [];
    if (round.status === 'open') {
      result.openRounds++;
      const onTable = onTables.get(round.id);
      problems = onTable ? [] : ['it is open, but on no table'];
      if (onTable) counted = paidEarly(onTable);
    } else {
      result.settledRounds++;
      problems = [...checkFinishedRound(round, paid, corrections), ...shared.check(round)];
    }
    for (const playerId of counted) counts.set(playerId, (counts.get(playerId) ?? 0) + 1);
    for (const problem of problems) result.problems.push(`Round ${round.id}: ${problem}.`);
  }
  result.problems.push(...corrections.checkTheRest());
  return counts;
}

function checkPlayers(store: Store, result: Verification, roundCounts: Map<number, number>): void {
  const { startingCents } = loadFair(store).settings;
  const grants = store.all<{ id: number; cents: number }>(
    "SELECT to_account AS id, sum(cents) AS cents FROM transfers WHERE kind = 'grant' GROUP BY id",
  );
  const granted = new Map(grants.map(({ id, cents }) => [id, cents]));
  let inPlayCents = 0;
  for (const player of store.iterate<Player>(SELECT_PLAYERS)) {
    result.players++;
    inPlayCents += player.inPlayCents;
    const cents = granted.get(player.id) ?? 0;
    if (cents !== player.tookPart * startingCents) {
      result.problems.push(`Player ${player.id} was given ${moneyText(cents)} to start.`);
    }
    const rounds = roundCounts.get(player.id) ?? 0;
    if (rounds !== player.rounds) {
      result.problems.push(
        `Player ${player.id}'s count of rounds is ${player.rounds}, not ${rounds}.`,
      );
    }
  }
  const stakedCents = balanceOf(store, POTS);
  if (stakedCents !== inPlayCents) {
    result.problems.push(
      `Rounds hold ${moneyText(stakedCents)}, but players have ${moneyText(inPlayCents)} in play.`,
    );
  }
}

/** A removed player has no name, and gives back their starting money and nothing else. */
const WRONGLY_REMOVED = `
  SELECT id FROM players JOIN accounts USING (id)
  WHERE iif(id IN (SELECT player_id FROM names),
    id IN (SELECT player_id FROM transfers WHERE round_id IS NULL AND kind = 'removal'),
    balance_cents <> 0 OR rounds <> 0
      OR id NOT IN (SELECT player_id FROM journal WHERE kind = 'removal' AND player_id NOT NULL))`;

function checkRemovals(store: Store): string[] {
  return store
    .all<{ id: number }>(WRONGLY_REMOVED)
    .map(({ id }) => `Player ${id}'s removal is not as the desk makes one.`);
}

/** Checks the file, the books, and that each finished round settles again to what was paid. */
export function verifyFair(store: Store): Verification {
  return store.transaction(() => {
    const result = {
      problems: checkFile(store),
      players: 0,
      settledRounds: 0,
      openRounds: 0,
      transfers: 0,
    };
    if (result.problems.length > 0) return result;
    result.problems = [
      ...auditLedger(store),
      ...checkJournal(store),
      ...checkCashier(store),
      ...checkStalls(store),
      ...checkCharity(store),
      ...checkRemovals(store),
    ];
    result.transfers = store.value('SELECT count(*) FROM transfers');
    checkPlayers(store, result, checkRounds(store, result));
    return result;
  });
}
