// Nothing is edited: each correction is a journal entry that says what was meant, and transfers
// that share its note.
import type { ParsedInputOf } from '../contract/messages';
import { dollars, signedDollars } from '../contract/money';
import { Refusal } from '../contract/refusal';
import { sentence } from '../contract/sentence';
import { HOUSE, post } from '../ledger/ledger';
import type { Store } from '../storage/store';
import type { Context } from './context';
import { balanceChanged, serve } from './customers';
import { writeJournal } from './journal';
import { saveReason } from './reasons';
import { paidCents, playersIn, roundById, voidRoundRow } from './rounds';
import type { StoredRound } from './rounds';

/** The journal's kind for each correction, and the kind of the transfers that carry it out. */
export const CORRECTIONS = { void: 'void', correct: 'correction', adjust: 'adjustment' } as const;
export type CorrectionKind = keyof typeof CORRECTIONS;

export interface CorrectionDetail {
  /** What a corrected round should have paid, or the size of an adjustment. */
  cents?: number;
  /** By player: what could not be taken, because it was no longer there. */
  shortCents: Record<number, number>;
}

interface Correction {
  kind: CorrectionKind;
  reason: string;
  takeWhatIsThere: boolean;
  playerId?: number;
  roundId?: number;
  cents?: number;
}

function apply(context: Context, correction: Correction, centsByPlayer: [number, number][]): void {
  const { store, author } = context;
  const { kind, roundId } = correction;
  const noteId = saveReason(store, correction.reason);
  const detail: CorrectionDetail = { cents: correction.cents, shortCents: {} };
  const overdrafts: string[] = [];
  for (const [playerId, wantedCents] of centsByPlayer) {
    const player = serve(context, playerId);
    const cents = Math.max(wantedCents, -player.balanceCents);
    if (cents !== wantedCents) {
      detail.shortCents[playerId] = cents - wantedCents;
      const has = dollars(player.balanceCents);
      overdrafts.push(`That takes ${dollars(-wantedCents)} from ${player.name}, who has ${has}.`);
    }
    const [from, to] = cents < 0 ? [playerId, HOUSE] : [HOUSE, playerId];
    const move = { from, to, cents: Math.abs(cents), playerId, roundId, noteId };
    post(store, author, { kind: CORRECTIONS[kind], ...move });
    balanceChanged(context, player);
  }
  if (overdrafts.length > 0 && !correction.takeWhatIsThere) {
    throw new Refusal('would-overdraw', overdrafts.join(' '));
  }
  writeJournal(store, author, { kind, playerId: correction.playerId, roundId, noteId, detail });
}

function settledRound(store: Store, roundId: number): StoredRound {
  const round = roundById(store, roundId);
  if (round.status === 'settled') return round;
  const why = round.status === 'void' ? 'is already void' : 'is still being played';
  throw new Refusal('not-now', `Round ${roundId} ${why}.`);
}

/** Puts everyone in the round back where they were, earlier corrections included. */
export function voidRound(context: Context, input: ParsedInputOf<'void-round'>): void {
  const { store } = context;
  const round = settledRound(store, input.roundId);
  const playerIds = playersIn(round);
  apply(
    context,
    { kind: 'void', ...input },
    playerIds.map((id) => [id, -paidCents(store, round.id, id)]),
  );
  voidRoundRow(store, round.id);
  for (const id of playerIds) store.run('UPDATE accounts SET rounds = rounds - 1 WHERE id = ?', id);
}

export function correctRound(context: Context, input: ParsedInputOf<'correct-round'>): void {
  const { roundId, playerId, netCents } = input;
  if (!playersIn(settledRound(context.store, roundId)).includes(playerId)) {
    throw new Refusal('not-found', `That player was not in round ${roundId}.`);
  }
  const { name } = serve(context, playerId);
  const cents = netCents - paidCents(context.store, roundId, playerId);
  if (cents === 0) {
    throw new Refusal(
      'invalid',
      sentence(`That round already stands at ${signedDollars(netCents)} for ${name}`),
    );
  }
  apply(context, { kind: 'correct', ...input, cents: netCents }, [[playerId, cents]]);
}

export function adjustBalance(context: Context, input: ParsedInputOf<'adjust-balance'>): void {
  if (input.cents === 0) throw new Refusal('invalid', 'An adjustment of $0 changes nothing.');
  apply(context, { kind: 'adjust', ...input }, [[input.playerId, input.cents]]);
}
