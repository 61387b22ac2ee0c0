// Nothing is edited: each correction is a journal entry that says what was meant, and transfers
// that share its note.
import { msg } from '@lingui/core/macro';
import type { Message } from '../../contract/language';
import { moneyText, signedMoneyText } from '../../contract/money';
import { Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import { HOUSE, post } from '../../ledger/ledger';
import type { TransferKind } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { chipsHeldBy } from '../cashier/chips-held';
import type { Context } from '../context';
import { writeJournal } from '../journal';
import type { Player } from '../players/players';
import { balanceChanged, serve } from '../players/served-players';
import { requireUnpromised } from '../stalls/customers';
import { requireCanPay } from '../stalls/offer';
import { removeVoidRound } from '../tables/past-rounds';
import { saveReason } from './reasons';
import { bankOf, paidCents, playersIn, roundById, voidRoundRow } from './rounds';
import type { StoredRound } from './rounds';

/** The journal's kind for each correction with the house, and the kind of its transfers. */
export const CORRECTIONS = {
  void: 'void',
  correct: 'correction',
  change: 'correction',
  adjust: 'adjustment',
} as const;
export type CorrectionKind = keyof typeof CORRECTIONS;

export interface CorrectionDetail {
  /** What a corrected round or entry should have come to, or the size of an adjustment. */
  cents?: number;
  /** By player: what could not be taken, because it was no longer there. */
  shortCents: Record<number, number>;
}

/** The kind of a correction's transfers, and the account on their other side. */
interface Route {
  kind: TransferKind;
  account: number;
}

type Correction = (
  { kind: CorrectionKind } | { kind: 'correct-entry' | 'undo-top-up'; route: Route }
) & {
  reason: string;
  takeWhatIsThere: boolean;
  playerId?: number;
  roundId?: number;
  /** What was meant, for the journal. */
  detail?: object;
};

/** It mentions chips and stakes, since the dealer may prefer to wait until those have come back. */
function overdraftInWords(store: Store, player: Player, takenCents: number): Message[] {
  const { id, name, balanceCents, inPlayCents } = player;
  const { outCents } = chipsHeldBy(store, id);
  const [taken, balance] = [moneyText(takenCents), moneyText(balanceCents)];
  const [chips, staked] = [moneyText(outCents), moneyText(inPlayCents)];
  const short = moneyText(takenCents - balanceCents);
  return [
    msg`That takes ${taken} from ${name}, who has ${balance}.`,
    outCents > 0 && msg`${name} also has ${chips} of chips out, to cash in first.`,
    inPlayCents > 0 && msg`${name} also has ${staked} staked in a round under way.`,
    msg`It would fall ${short} short.`,
  ].filter((sentence) => sentence !== false);
}

export function applyCorrection(
  context: Context,
  correction: Correction,
  centsByPlayer: [number, number][],
): void {
  const { store, author } = context;
  const { kind, roundId } = correction;
  const route: Route =
    'route' in correction
      ? correction.route
      : {
          kind: CORRECTIONS[correction.kind],
          account: roundId ? bankOf(roundById(store, roundId).record) : HOUSE,
        };
  const noteId = saveReason(store, correction.reason);
  const detail: CorrectionDetail = { ...correction.detail, shortCents: {} };
  const overdrafts: Message[] = [];
  // What is taken back comes in before anything is paid out, since a stall may need it.
  for (const [playerId, wantedCents] of centsByPlayer.toSorted(
    ([, a], [, b]) => Number(a > 0) - Number(b > 0),
  )) {
    const player = serve(context, playerId);
    requireUnpromised(context, player, -wantedCents);
    const cents = Math.max(wantedCents, -player.balanceCents);
    if (cents !== wantedCents) {
      detail.shortCents[playerId] = cents - wantedCents;
      overdrafts.push(...overdraftInWords(store, player, -wantedCents));
    }
    requireCanPay(context, route.account, cents);
    const [from, to] = cents < 0 ? [playerId, route.account] : [route.account, playerId];
    const move = { from, to, cents: Math.abs(cents), playerId, roundId, noteId };
    post(store, author, { kind: route.kind, ...move });
    balanceChanged(context, player);
  }
  const [first, ...more] = overdrafts;
  if (first && !correction.takeWhatIsThere) {
    throw new Refusal('would-overdraw', first, ...more);
  }
  writeJournal(store, author, { kind, playerId: correction.playerId, roundId, noteId, detail });
}

export function settledRound(store: Store, roundId: number): StoredRound {
  const round = roundById(store, roundId);
  if (round.status === 'settled') return round;
  throw new Refusal(
    'not-now',
    round.status === 'void'
      ? msg`Round ${roundId} is already void.`
      : msg`Round ${roundId} is still being played.`,
  );
}

/** Puts everyone in the round back where they were, earlier corrections included. */
export function voidRound(context: Context, input: ParsedInputOf<'void-round'>): void {
  const { store } = context;
  const round = settledRound(store, input.roundId);
  const playerIds = playersIn(round);
  applyCorrection(
    context,
    { kind: 'void', ...input },
    playerIds.map((id) => [id, -paidCents(store, round.id, id)]),
  );
  voidRoundRow(store, round.id);
  removeVoidRound(context, round);
  for (const id of playerIds) store.run('UPDATE accounts SET rounds = rounds - 1 WHERE id = ?', id);
}

export function correctRound(context: Context, input: ParsedInputOf<'correct-round'>): void {
  const { roundId, playerId, netCents } = input;
  if (!playersIn(settledRound(context.store, roundId)).includes(playerId)) {
    throw new Refusal('not-found', msg`That player was not in round ${roundId}.`);
  }
  const { name } = serve(context, playerId);
  const cents = netCents - paidCents(context.store, roundId, playerId);
  if (cents === 0) {
    throw new Refusal(
      'invalid',
      msg`For ${name}, that round already stands at ${{ net: signedMoneyText(netCents) }}.`,
    );
  }
  applyCorrection(context, { kind: 'correct', ...input, detail: { cents: netCents } }, [
    [playerId, cents],
  ]);
}

export function adjustBalance(context: Context, input: ParsedInputOf<'adjust-balance'>): void {
  if (input.cents === 0)
    throw new Refusal('invalid', msg`An adjustment of ${{ none: moneyText(0) }} changes nothing.`);
  const { playerId, cents } = input;
  applyCorrection(context, { kind: 'adjust', ...input, detail: { cents } }, [[playerId, cents]]);
}
