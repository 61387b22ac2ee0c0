// The raffle, as the journal tells it. Tickets are numbered through the players in the order that they
// joined. Whoever is drawn leaves the drum with all of their tickets, so nobody wins twice.
import { msg, t } from '@lingui/core/macro';
import { raffleTickets } from '../../contract/charity';
import { rafflePrizeName } from '../../contract/charity-words';
import type { Raffle, RaffleDraw } from '../../contract/commands/charity';
import { sumOf } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import type { Settings } from '../../contract/settings';
import { lastTransferSeq } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { loadFair } from '../fair-record';
import type { FairRecord } from '../fair-record';
import { latestSeq, writeJournal } from '../journal';

const NAMES_SHOWN = 40;

/** What `raffle-draw` in the journal holds: enough for `verify` to fill the drum again. */
export interface DrawDetail {
  prize: number;
  ticket: number;
  ticketCount: number;
  tickets: number;
  ticketCents: number;
  /** The ledger's latest entry at the time. */
  afterSeq: number;
}

export interface Holder {
  playerId: number;
  tickets: number;
}

export function holderOf<Each extends Holder>(drum: Each[], ticket: number): Each | undefined {
  let last = 0;
  return ticket < 1 ? undefined : drum.find(({ tickets }) => ticket <= (last += tickets));
}

function drumOf(store: Store, ticketCents: number): (Holder & { name: string })[] {
  return store
    .all<{ playerId: number; name: string; cents: number }>(
      `SELECT id AS playerId, public_name AS name, balance_cents + in_play_cents AS cents
       FROM players CROSS JOIN accounts USING (id) JOIN names ON player_id = id
       WHERE took_part AND NOT excluded
         AND id NOT IN (SELECT player_id FROM journal WHERE kind = 'raffle-draw') ORDER BY id`,
    )
    .map(({ cents, ...holder }) => ({ ...holder, tickets: raffleTickets(cents, ticketCents) }));
}

/** Starting the prize-giving, or reopening the results, takes it off the screens. */
export function raffleIsOn(store: Store): boolean {
  const sql = `SELECT kind = 'raffle-show' AND detail = 'true' AS isOn FROM journal
    WHERE kind IN ('raffle-show', 'ceremony', 'state') ORDER BY seq DESC LIMIT 1`;
  return store.get<{ isOn: number }>(sql)?.isOn === 1;
}

type NameColumn = 'public_name' | 'staff_name';

/** Oldest first. */
export function raffleDraws(store: Store, nameColumn: NameColumn): RaffleDraw[] {
  const rows = store.all<Omit<RaffleDraw, 'isPassedOver'>>(
    `SELECT at, ${nameColumn} AS name, class_name AS className, detail ->> 'prize' AS prize,
       detail ->> 'ticket' AS ticket, detail ->> 'ticketCount' AS ticketCount,
       detail ->> 'tickets' AS tickets
     FROM journal JOIN names USING (player_id) WHERE kind = 'raffle-draw' ORDER BY seq`,
  );
  return rows.map((draw) => ({
    ...draw,
    isPassedOver: rows.findLast(({ prize }) => prize === draw.prize) !== draw,
  }));
}

/** A line of the results' record for each draw. */
export function raffleRecord(store: Store): string[] {
  const { rafflePrizes } = loadFair(store).settings;
  return raffleDraws(store, 'staff_name').map(({ name, ticket, ticketCount, ...draw }) => {
    const prize = rafflePrizeName(rafflePrizes, draw.prize);
    return draw.isPassedOver
      ? t`Raffle: ${name} was drawn for "${prize}", with ticket ${ticket} of ${ticketCount}, and passed over.`
      : t`Raffle: ${name} won "${prize}", with ticket ${ticket} of ${ticketCount}.`;
  });
}

export function raffleOf(store: Store, { settings }: FairRecord, nameColumn: NameColumn): Raffle {
  const { raffleTicketCents } = settings;
  const drum = raffleTicketCents === null ? [] : drumOf(store, raffleTicketCents);
  const step = Math.ceil(drum.length / NAMES_SHOWN);
  return {
    draws: raffleDraws(store, nameColumn),
    ticketCount: sumOf(drum, ({ tickets }) => tickets),
    playerCount: drum.length,
    names: drum.filter((_, index) => index % step === 0).map(({ name }) => name),
  };
}

/** Gives the price of a ticket. */
function requireRaffle({ fair, settings }: Context): number {
  if (settings.raffleTicketCents === null)
    throw new Refusal('not-now', msg`This fair has no raffle.`);
  if (fair.state !== 'finalised') throw new Refusal('not-now', msg`Finalise the results first.`);
  return settings.raffleTicketCents;
}

export function showRaffle(context: Context, on: boolean): void {
  if (on) requireRaffle(context);
  if (on === raffleIsOn(context.store)) return;
  writeJournal(context.store, context.author, { kind: 'raffle-show', detail: on });
}

/** The winner is on the disk before any screen hears of it, so pulling the plug draws nothing again. */
export function drawRaffle(context: Context, input: ParsedInputOf<'draw-raffle'>): void {
  const { store, author, settings, services } = context;
  const { prize, drawCount } = input;
  const ticketCents = requireRaffle(context);
  if (prize > settings.rafflePrizes.length)
    throw new Refusal('not-found', msg`The raffle has no prize ${prize}.`);
  if (drawCount !== store.value("SELECT count(*) FROM journal WHERE kind = 'raffle-draw'"))
    throw new Refusal('stale', msg`A ticket has just been drawn. Take another look.`);
  const drum = drumOf(store, ticketCents);
  const ticketCount = sumOf(drum, ({ tickets }) => tickets);
  if (ticketCount === 0) throw new Refusal('not-now', msg`There are no tickets left to draw.`);
  const ticket = 1 + services.random(ticketCount);
  const { playerId, tickets } = must(holderOf(drum, ticket), 'holder');
  const afterSeq = lastTransferSeq(store);
  const detail: DrawDetail = { prize, ticket, ticketCount, tickets, ticketCents, afterSeq };
  showRaffle(context, true);
  writeJournal(store, author, { kind: 'raffle-draw', playerId, detail });
}

/** Once a ticket is drawn, prizes may still be renamed or added. */
export function requireSameRaffle(store: Store, before: Settings, after: Settings): void {
  const isSame =
    after.raffleTicketCents === before.raffleTicketCents &&
    after.rafflePrizes.length >= before.rafflePrizes.length;
  if (isSame || latestSeq(store, 'raffle-draw') === 0) return;
  throw new Refusal('not-now', msg`The draw has begun, so its tickets and prizes must stay.`);
}
