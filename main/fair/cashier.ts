import type { CashierBooks, ChipsOut, Customer } from '../contract/commands/dealer';
import { dollars } from '../contract/money';
import { Refusal } from '../contract/refusal';
import { openAccount, post } from '../ledger/ledger';
import type { Store } from '../storage/store';
import type { Context } from './context';
import { balanceChanged, customerOf, serve } from './customers';
import { nameKey, tidyName } from './players/names';
import { playerById } from './players/players';

const MOST_STALLS = 200;

/**
 * Chips bought and not brought back, most first. Cashing in more than was bought is winnings from
 * a real table, so it is not set against the next purchase.
 */
export function chipsOut(store: Store): ChipsOut[] {
  const held = new Map<number, number>();
  const moves = store.all<{ playerId: number; cents: number }>(
    `SELECT player_id AS playerId, iif(kind = 'buy-chips', cents, -cents) AS cents FROM transfers
     WHERE round_id IS NULL AND kind IN ('buy-chips', 'cash-in') ORDER BY seq`,
  );
  for (const { playerId, cents } of moves) {
    held.set(playerId, Math.max(0, (held.get(playerId) ?? 0) + cents));
  }
  return [...held]
    .filter(([, cents]) => cents > 0)
    .map(([playerId, cents]) => ({ playerId, name: playerById(store, playerId).name, cents }))
    .sort((a, b) => b.cents - a.cents || a.playerId - b.playerId);
}

function allStalls(store: Store): { id: number; name: string; balanceCents: number }[] {
  return store.all(
    `SELECT id, name, balance_cents AS balanceCents FROM stalls JOIN accounts USING (id)
     ORDER BY name COLLATE NOCASE`,
  );
}

export function cashierBooks(context: Context, { playerId }: { playerId?: number }): CashierBooks {
  const { store } = context;
  return {
    customer: playerId ? customerOf(context, playerById(store, playerId)) : null,
    chipsOut: chipsOut(store).map((out) => ({
      ...customerOf(context, playerById(store, out.playerId)),
      ...out,
    })),
    stalls: allStalls(store).map(({ name, balanceCents }) => ({ name, balanceCents })),
  };
}

/** The account of the booth with that name, opened on first use. Like the house, it may owe. */
export function stallAccount(store: Store, typed: string): number {
  const name = tidyName(typed, 'name for the booth');
  const stalls = allStalls(store);
  const known = stalls.find((stall) => nameKey(stall.name) === nameKey(name));
  if (known) return known.id;
  if (stalls.length >= MOST_STALLS) {
    throw new Refusal('limit', `A fair can have up to ${MOST_STALLS} named booths.`);
  }
  return store.insert('INSERT INTO stalls VALUES (?, ?)', openAccount(store, 'stall'), name);
}

export interface Exchange {
  kind: 'buy-chips' | 'cash-in' | 'to-stall' | 'from-stall';
  playerId: number;
  /** The other side: the chips, or a booth. */
  account: number;
  cents: number;
}

export function exchange(context: Context, { kind, playerId, account, cents }: Exchange): Customer {
  const player = serve(context, playerId);
  const spends = kind === 'buy-chips' || kind === 'to-stall';
  if (spends && player.excluded) {
    throw new Refusal('forbidden', `${player.name} cannot play. Please see the organiser.`);
  }
  if (spends && cents > player.balanceCents) {
    const has = dollars(player.balanceCents);
    throw new Refusal('cannot-afford', `${player.name} has only ${has}. Try a smaller amount.`);
  }
  const [from, to] = spends ? [playerId, account] : [account, playerId];
  post(context.store, context.author, { kind, from, to, cents, playerId });
  balanceChanged(context, player);
  return customerOf(context, playerById(context.store, playerId));
}
