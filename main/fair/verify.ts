import { dollars, signedDollars } from '../contract/money';
import { moneyOf } from '../games/settlement';
import { auditLedger } from '../ledger/audit';
import { balanceOf } from '../ledger/ledger';
import type { Store } from '../storage/store';
import { loadFair } from './fair-record';
import { SELECT_PLAYERS } from './players/players';
import type { Player } from './players/players';
import { allRounds } from './rounds';
import type { StoredRound } from './rounds';
import { Tables } from './table/tables';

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

/** What the ledger moved for each player in each round, in round order so that it can stream. */
const PAID_BY_ROUND = `
  SELECT round_id AS roundId, player_id AS playerId,
    sum(cents * ((to_account = player_id) - (from_account = player_id))) AS netCents
  FROM transfers WHERE round_id IS NOT NULL GROUP BY round_id, player_id ORDER BY round_id`;

function checkFile(store: Store): string[] {
  const findings = store.all<{ integrity_check: string }>('PRAGMA integrity_check(5)');
  const broken = store.all<{ table: string }>('PRAGMA foreign_key_check').slice(0, 5);
  return [
    ...findings.map((row) => row.integrity_check).filter((finding) => finding !== 'ok'),
    ...broken.map(({ table }) => `a row of ${table} refers to one that is missing`),
  ].map((finding) => `The file is damaged: ${finding}.`);
}

function checkSettledRound(store: Store, round: StoredRound, paid: Map<number, number>): string[] {
  const problems: string[] = [];
  const money = moneyOf(round.record);
  round.record.seats.forEach(({ playerId }, position) => {
    if (playerId === null) return;
    const dueCents = money[position]?.netCents ?? null;
    const paidCents = paid.get(playerId) ?? 0;
    paid.delete(playerId);
    if (dueCents === null) problems.push('its record is unfinished');
    else if (dueCents !== paidCents) {
      problems.push(
        `player ${playerId} was due ${signedDollars(dueCents)} but got ${signedDollars(paidCents)}`,
      );
    }
  });
  for (const playerId of paid.keys())
    problems.push(`it paid player ${playerId}, who was not in it`);
  const leftCents = balanceOf(store, round.accountId);
  if (leftCents !== 0) problems.push(`${dollars(leftCents)} was left on the table`);
  return problems;
}

function checkRounds(store: Store, result: Verification): void {
  const onTables = new Set(
    new Tables(store).all().map(({ round }) => round?.open && round.ids?.id),
  );
  const payments = Iterator.from(store.iterate<Paid>(PAID_BY_ROUND));
  let next = payments.next();
  for (const round of allRounds(store)) {
    const paid = new Map<number, number>();
    for (; !next.done && next.value.roundId === round.id; next = payments.next()) {
      paid.set(next.value.playerId, next.value.netCents);
    }
    let problems: string[];
    if (round.status === 'open') {
      result.openRounds++;
      problems = onTables.has(round.id) ? [] : ['it is open, but on no table'];
    } else {
      result.settledRounds++;
      try {
        problems = checkSettledRound(store, round, paid);
      } catch (error) {
        problems = [`its record is impossible: ${(error as Error).message}`];
      }
    }
    for (const problem of problems) result.problems.push(`Round ${round.id}: ${problem}.`);
  }
}

function checkPlayers(store: Store, result: Verification): void {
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
      result.problems.push(`Player ${player.id} was given ${dollars(cents)} to start.`);
    }
  }
  const stakedCents = store.value("SELECT total(balance_cents) FROM accounts WHERE kind = 'round'");
  if (stakedCents !== inPlayCents) {
    result.problems.push(
      `Rounds hold ${dollars(stakedCents)}, but players have ${dollars(inPlayCents)} in play.`,
    );
  }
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
    result.problems = auditLedger(store);
    result.transfers = store.value('SELECT count(*) FROM transfers');
    checkPlayers(store, result);
    checkRounds(store, result);
    return result;
  });
}
