// The cashier moves a player's Chance Money to and from real chips and pupils' stalls. Each move is
// one transfer in the ledger, from which the chips that are still out are worked out.
import { msg } from '@lingui/core/macro';
import type { CashierBooks, ChipsOut, ServedPlayer } from '../../contract/commands/dealer';
import type { CashierKind } from '../../contract/history';
import { moneyText } from '../../contract/money';
import { Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import { CHIPS, openAccount, post } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { writeJournal } from '../journal';
import { nameKey, tidyName } from '../players/names';
import { playerById } from '../players/players';
import { balanceChanged, servedPlayer, serve } from '../players/served-players';
import { requireUnpromised } from '../stalls/customers';
import { requireCanPay } from '../stalls/offer';
import { signOf } from './cashier-entries';
import { chipsHeld, chipsHeldBy } from './chips-held';
import type { ChipsClosing } from './chips-held';

const MOST_STALLS = 200;

/** Chips bought and not brought back, most first. */
export function chipsOut(store: Store): ChipsOut[] {
  return [...chipsHeld(store)]
    .filter(([, { outCents }]) => outCents > 0)
    .map(([playerId, { outCents: cents }]) => ({
      playerId,
      name: playerById(store, playerId).name,
      cents,
    }))
    .sort((a, b) => b.cents - a.cents || a.playerId - b.playerId);
}

export function allStalls(store: Store): { id: number; name: string; balanceCents: number }[] {
  return store.all(
    `SELECT id, name, balance_cents AS balanceCents FROM stalls JOIN accounts USING (id)
     ORDER BY name COLLATE NOCASE`,
  );
}

export function cashierBooks(context: Context, { playerId }: { playerId?: number }): CashierBooks {
  const { store } = context;
  return {
    customer: playerId ? servedPlayer(context, playerById(store, playerId)) : null,
    closedCents: playerId ? chipsHeldBy(store, playerId).closedCents : 0,
    chipsOut: chipsOut(store).map((out) => ({
      ...servedPlayer(context, playerById(store, out.playerId)),
      ...out,
    })),
    stalls: allStalls(store).map(({ name, balanceCents }) => ({ name, balanceCents })),
  };
}

/** The account of the stall with that name, opened on first use. Until it has a float, it may owe. */
export function stallAccount(store: Store, typed: string): number {
  const stalls = allStalls(store);
  // A game's name may be longer than a cashier could give a stall.
  const named = (name: string): number | undefined =>
    stalls.find((stall) => nameKey(stall.name) === nameKey(name))?.id;
  const known = named(typed) ?? named(tidyName(typed, 'stall'));
  if (known) return known;
  const name = tidyName(typed, 'stall');
  if (stalls.length >= MOST_STALLS) {
    throw new Refusal('limit', msg`A fair can have up to ${MOST_STALLS} stalls.`);
  }
  return store.insert('INSERT INTO stalls VALUES (?, ?)', openAccount(store, 'stall'), name);
}

export interface Exchange {
  kind: CashierKind;
  playerId: number;
  /** The other side: the chips, or a stall. */
  account: number;
  cents: number;
}

export function exchange(
  context: Context,
  { kind, playerId, account, cents }: Exchange,
): ServedPlayer {
  const player = serve(context, playerId);
  const { name } = player;
  const spends = signOf(kind) < 0;
  if (spends && player.excluded) {
    throw new Refusal('forbidden', msg`${name} cannot play. Please see the organiser.`);
  }
  if (spends && cents > player.balanceCents) {
    const has = moneyText(player.balanceCents);
    throw new Refusal('cannot-afford', msg`${name} has only ${has}. Try a smaller amount.`);
  }
  if (spends) requireUnpromised(context, player, cents);
  else requireCanPay(context, account, cents);
  const [from, to] = spends ? [playerId, account] : [account, playerId];
  post(context.store, context.author, { kind, from, to, cents, playerId });
  balanceChanged(context, player);
  return servedPlayer(context, playerById(context.store, playerId));
}

/** No money moves for the chips that were lost: the player paid for them when they bought them. */
export function closeChips(
  context: Context,
  { playerId, cents }: ParsedInputOf<'close-chips'>,
): ServedPlayer {
  const { store, author } = context;
  const { name } = playerById(store, playerId);
  if (cents === 0 && chipsHeldBy(store, playerId).outCents === 0) {
    throw new Refusal('not-now', msg`${name} has no chips out.`);
  }
  const served = exchange(context, { kind: 'cash-in', account: CHIPS, playerId, cents });
  const { outCents, latestSeq } = chipsHeldBy(store, playerId);
  if (outCents > 0) {
    const detail: ChipsClosing = { afterSeq: latestSeq, cents: outCents, withEntry: cents > 0 };
    writeJournal(store, author, { kind: 'close-chips', playerId, detail });
  }
  return served;
}

export function reopenChips({ store, author }: Context, { playerId }: { playerId: number }): void {
  const { name } = playerById(store, playerId);
  const { closedCents, latestSeq } = chipsHeldBy(store, playerId);
  if (closedCents === 0) throw new Refusal('not-now', msg`${name} has no closed chips to reopen.`);
  const detail: ChipsClosing = { afterSeq: latestSeq, cents: closedCents };
  writeJournal(store, author, { kind: 'reopen-chips', playerId, detail });
}
