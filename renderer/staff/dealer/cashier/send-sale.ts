import { send } from '../../../link/booth';
import { closesChips, isAtStall, receiptInWords } from './cashier-sale';
import type { PricedSale } from './cashier-sale';

/** Gives the receipt, or null if it was refused. */
export async function sendSale(sale: PricedSale, playerId: number): Promise<string | null> {
  const { deal, stall, cents } = sale;
  const reply = await (isAtStall(deal)
    ? send(deal, { playerId, cents, stall })
    : send(closesChips(sale) ? 'close-chips' : deal, { playerId, cents }));
  return reply && receiptInWords(sale, reply.result);
}
