import { fairWith } from './desk-fair';

export const SMALL = { giftCents: 500, cents: 2500 };
export const LARGE = { giftCents: 1000, cents: 6000 };

/** `fairWith`, with two top-ups and a raffle at $10 a ticket. */
export function charityFair(dollarsByName, settings = {}) {
  const charity = { topUps: [SMALL, LARGE], raffleTicketCents: 1000, rafflePrizes: ['Hamper', ''] };
  return fairWith(dollarsByName, { ...charity, ...settings });
}

/** Gives its entry in the ledger. */
export function topUp(fair, name, offer = SMALL, paidBy = 'cash') {
  return fair.do('top-up', { playerId: fair.ids[name], ...offer, paidBy }).seq;
}

export function finalise(fair) {
  fair.do('close-fair');
  fair.do('finalise');
  return fair;
}

/** Draws the ticket with that number. */
export function draw(fair, prize, ticket) {
  fair.draws = [ticket - 1];
  fair.do('draw-raffle', { prize, drawCount: fair.do('charity-books').raffle.draws.length });
  return fair.do('raffle').draws.at(-1);
}

/** What `verify` finds once the file has been changed behind the app's back. It is then put back. */
export function problemsAfter(fair, sql) {
  const { store } = fair;
  const triggers = store.all("SELECT name FROM sqlite_schema WHERE type = 'trigger'");
  const { transaction } = store;
  store.run('BEGIN');
  store.transaction = (work) => work();
  try {
    store.database.exec(triggers.map(({ name }) => `DROP TRIGGER ${name};`).join('') + sql);
    return fair.problems().join('\n');
  } finally {
    store.transaction = transaction;
    store.run('ROLLBACK');
  }
}
