// Matches top-ups with their gifts, and fills the raffle's drum again for each draw.
import { raffleTickets } from '../../contract/charity';
import { sumOf } from '../../contract/money';
import { PLAYER_GAIN_SQL } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { holderOf } from '../charity/raffle';
import type { DrawDetail } from '../charity/raffle';
import { loadFair } from '../fair-record';
import type { CorrectionDetail } from '../history/corrections';
import { decisionsOf } from './decisions';
import type { Decision } from './decisions';
import { wrongMove } from './verify-corrections';

interface Move {
  seq: number;
  playerId: number;
  noteId: number | null;
  cents: number;
}

function movesOf(store: Store, kind: string): Move[] {
  return store.all(
    `SELECT seq, player_id AS playerId, note_id AS noteId, ${PLAYER_GAIN_SQL} AS cents
     FROM transfers WHERE round_id IS NULL AND kind = ?`,
    kind,
  );
}

function checkTopUps(store: Store): string[] {
  const standing = new Map(movesOf(store, 'top-up').map((move) => [move.seq, move]));
  const gifts = new Set(store.all<Move>('SELECT seq FROM top_ups').map(({ seq }) => seq));
  const problems = [...gifts.symmetricDifference(standing)].map((seq) =>
    gifts.has(seq)
      ? `A gift is noted for ledger entry ${seq}, which is no top-up.`
      : `Ledger entry ${seq} (top-up) has no gift.`,
  );
  const takenBack = Map.groupBy(movesOf(store, 'top-up-undone'), ({ noteId }) => noteId);
  const check = ({ playerId, noteId, detail }: Decision): string | null => {
    const said = JSON.parse(detail ?? '{}') as Partial<CorrectionDetail & { seq: number }>;
    const topUp = standing.get(said.seq ?? 0);
    if (topUp?.playerId !== playerId) return `it undoes no standing top-up of player ${playerId}`;
    standing.delete(topUp.seq);
    const what = `the undoing of top-up ${topUp.seq}`;
    const move = takenBack.get(noteId)?.shift();
    if (move && move.playerId !== playerId) return `${what} took money from another player`;
    return wrongMove(store, what, move, -topUp.cents, said.shortCents?.[playerId] ?? 0);
  };
  for (const decision of decisionsOf(store, 'undo-top-up')) {
    const problem = check(decision);
    if (problem) problems.push(`Journal entry ${decision.seq}: ${problem}.`);
  }
  for (const { seq } of [...takenBack.values()].flat())
    problems.push(`Ledger entry ${seq} (top-up-undone) matches no decision in the journal.`);
  return problems;
}

/** The balances of all who had taken part, from the transfers alone. */
function balancesAfter(store: Store, seq: number): { playerId: number; cents: number }[] {
  return store.all(
    `SELECT player_id AS playerId, sum(${PLAYER_GAIN_SQL}) AS cents FROM transfers
     WHERE seq <= ? AND player_id NOT NULL GROUP BY player_id HAVING NOT max(kind = 'removal') ORDER BY player_id`,
    seq,
  );
}

function checkRaffle(store: Store): string[] {
  const { raffleTicketCents, rafflePrizes } = loadFair(store).settings;
  const [excluded, drawn] = [new Set<number>(), new Set<number>()];
  const balances = new Map<number, ReturnType<typeof balancesAfter>>();
  let isFinal = false;

  const check = ({ role, playerId, detail }: Decision): string | null => {
    const said = JSON.parse(detail ?? '{}') as Partial<DrawDetail>;
    const { prize = 0, ticket = 0, afterSeq = 0, ticketCents } = said;
    if (role !== 'organiser') return 'was not made by the organiser';
    if (!isFinal) return 'was made while the results were not final';
    if (rafflePrizes[prize - 1] === undefined) return 'is for no prize';
    if (!ticketCents || ticketCents !== raffleTicketCents) return "is not at the fair's rate";
    const then = balances.get(afterSeq) ?? balancesAfter(store, afterSeq);
    balances.set(afterSeq, then);
    const drum = then
      .filter((each) => !excluded.has(each.playerId) && !drawn.has(each.playerId))
      .map(({ playerId, cents }) => ({ playerId, tickets: raffleTickets(cents, ticketCents) }));
    const count = sumOf(drum, ({ tickets }) => tickets);
    if (count !== said.ticketCount) return `had ${said.ticketCount} tickets, not ${count}`;
    const holder = holderOf(drum, ticket);
    if (holder?.playerId !== playerId)
      return `gave ticket ${ticket} to player ${playerId}, who did not hold it`;
    if (holder.tickets === said.tickets) return null;
    return `gave player ${playerId} ${said.tickets} tickets, not ${holder.tickets}`;
  };

  const problems: string[] = [];
  for (const decision of decisionsOf(store, 'state', 'exclusion', 'raffle-draw')) {
    const { seq, kind, playerId, detail } = decision;
    if (kind === 'state') isFinal = detail === '"finalised"';
    else if (kind === 'exclusion') excluded[detail === 'true' ? 'add' : 'delete'](playerId);
    else {
      const problem = check(decision);
      if (problem) problems.push(`Journal entry ${seq}: the raffle's draw ${problem}.`);
      drawn.add(playerId);
    }
  }
  return problems;
}

export function checkCharity(store: Store): string[] {
  return [...checkTopUps(store), ...checkRaffle(store)];
}
