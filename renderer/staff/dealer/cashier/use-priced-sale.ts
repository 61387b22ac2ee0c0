import type { CashierBooks } from '../../../../main/contract/commands/dealer';
import { centsTyped } from '../../../controls/amount-pad';
import { view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import type { PricedSale, Sale } from './cashier-sale';

const REFRESH_MS = 10_000;

interface Counter {
  sale: PricedSale;
  books: CashierBooks | null;
  /** The customer's chips that were closed as lost. */
  closedCents: number;
}

/** Keeps the customer's figures fresh, as they may be playing elsewhere while they are served. */
export function usePricedSale(entered: Sale): Counter {
  const playerId = entered.customer?.playerId;
  const books = useQuery('cashier', { playerId }, { on: view(), everyMs: REFRESH_MS });
  const theirBooks = books?.customer?.playerId === playerId ? books : null;
  const sale: PricedSale = {
    ...entered,
    customer: theirBooks?.customer ?? entered.customer,
    cents: centsTyped(entered.typed),
    outCents: books?.chipsOut.find((out) => out.playerId === playerId)?.cents ?? 0,
  };
  return { sale, books, closedCents: theirBooks?.closedCents ?? 0 };
}
