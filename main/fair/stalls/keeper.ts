// A stall with real props. Its keeper is one of its team, so each play needs its player's consent,
// pays only a prize of the approved game, and counts towards a cap on what that player can win.
import { msg } from '@lingui/core/macro';
import type { StallRecord } from '../../contract/games/stall-design';
import { moneyText } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import type { Bet } from '../../contract/table';
import type { PlayerMatch } from '../../contract/view';
import { betAt, settledBets } from '../../games/stall/record';
import { riskCents, stall } from '../../games/stall/stall';
import { OF_PLAYER_SQL, PLAYER_GAIN_SQL, post, POTS } from '../../ledger/ledger';
import type { TransferKind } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import { closeRound, insertRound, requireRoomForRound } from '../history/rounds';
import {
  liveSessionOf,
  ownDevice,
  requireWithinCap,
  sessionById,
  tableIdOf,
} from '../phones/sessions';
import { searchKey } from '../players/names';
import { playerById } from '../players/players';
import type { Player } from '../players/players';
import { balanceChanged, serve } from '../players/served-players';
import { ticketByCode } from '../players/tickets';
import { requireRankedRound } from '../tables/allowance';
import { customersWith, spendableCents } from './customers';
import { mostStakeCents, offerOf, requireCanPay, requireCover, requireMayPlay } from './offer';
import type { Offer } from './offer';

const MOST_MATCHES = 8;

function ownOffer({ store, caller }: Context): Offer {
  return offerOf(store, must(caller.stallId, "keeper's stall"));
}

/** A keeper is a pupil, so sees only public names. */
export function findOnPhones({ store }: Context, { name }: { name: string }): PlayerMatch[] {
  if (searchKey(name) === '') return [];
  return store.all(
    `SELECT player_id AS playerId, public_name AS name FROM phones JOIN names USING (player_id)
     WHERE ended ISNULL AND instr(search_key, ?) ORDER BY public_name LIMIT ${MOST_MATCHES}`,
    searchKey(name),
  );
}

export function findByTicket({ store }: Context, { code }: { code: string }): PlayerMatch {
  const { playerId } = ticketByCode(store, code);
  if (playerId === null) {
    throw new Refusal('not-now', msg`That ticket has no name yet. Use it at the kiosk first.`);
  }
  return { playerId, name: playerById(store, playerId).publicName };
}

/** Their seat too, since what they may bet there depends on the plays that they have agreed to. */
function tellPlayer(context: Context, playerId: number): void {
  const session = liveSessionOf(context.store, playerId);
  if (session) context.concernedTableIds.add(tableIdOf(session));
  balanceChanged(context, playerById(context.store, playerId));
}

export function dropCustomer(context: Context, phoneId = ownDevice(context).id): void {
  const sql = 'DELETE FROM stall_customers WHERE phone_id = ? RETURNING player_id AS id';
  for (const { id } of context.store.all<{ id: number }>(sql, phoneId)) tellPlayer(context, id);
}

/** For a player who is about to be removed. */
export function forgetCustomer(context: Context, playerId: number): void {
  for (const { phoneId } of customersWith(context, 'player_id', playerId)) {
    dropCustomer(context, phoneId);
    context.concernedTableIds.add(tableIdOf(sessionById(context.store, phoneId)));
  }
}

/** How far ahead the player is from keepers' taps at this stall. */
function aheadCents(store: Store, stallId: number, playerId: number): number {
  return store.value(
    `SELECT total(${PLAYER_GAIN_SQL}) FROM transfers
       JOIN rounds ON rounds.id = round_id JOIN rule_sets ON rule_sets.id = rule_set_id
     WHERE ${OF_PLAYER_SQL} AND mode = 'props' AND rules ->> 'stallId' = ?`,
    ...[playerId, stallId],
  );
}

function readyToPay(context: Context, playerId: number, cents: number): Player {
  const { publicName: name, excluded } = playerById(context.store, playerId);
  if (excluded) throw new Refusal('forbidden', msg`${name} cannot play. Please see the organiser.`);
  requireRoomForRound(context.store);
  requireRankedRound(context, playerId);
  const player = serve(context, playerId);
  if (player.inPlayCents > 0) {
    throw new Refusal('not-now', msg`${name} must first finish the round they are in.`);
  }
  if (cents > spendableCents(context, playerId)) {
    const stake = moneyText(cents);
    throw new Refusal('cannot-afford', msg`${name} does not have ${stake}.`);
  }
  return player;
}

function checkPlay(context: Context, offer: Offer, playerId: number, bet: Bet): void {
  const { store, settings } = context;
  requireState(context.fair, 'open');
  requireMayPlay(store, offer, playerId);
  stall.checkBet(bet, offer.rules, settings);
  if (bet.cents > mostStakeCents(offer)) {
    const most = moneyText(mostStakeCents(offer));
    throw new Refusal('limit', msg`The largest stake at this stall is ${most}.`);
  }
  const { publicName: name } = readyToPay(context, playerId, bet.cents);
  requireCover(context, offer, [bet]);
  requireWithinCap(ownDevice(context), riskCents(offer.rules, [bet]));
  // Another of the stall's keepers may have a play of theirs in hand.
  const inHand = customersWith(context, 'player_id', playerId).filter(
    ({ rules, remainingMs }) => rules.stallId === offer.id && remainingMs > 0,
  );
  if (inHand.length > 0) {
    throw new Refusal('not-now', msg`${name} must first finish the round they are in.`);
  }
  if (
    aheadCents(store, offer.id, playerId) + riskCents(offer.rules, [bet]) >
    offer.keeperCapCents
  ) {
    const cap = moneyText(offer.keeperCapCents);
    throw new Refusal(
      'limit',
      msg`One player can win up to ${cap} at this stall, and that play could take ${name} past it.`,
    );
  }
}

export function serveCustomer(context: Context, input: ParsedInputOf<'keeper-serve'>): void {
  const { store, author } = context;
  const [offer, phoneId] = [ownOffer(context), ownDevice(context).id];
  if (customersWith(context, 'phone_id', phoneId)[0]?.answer === 'agreed') {
    throw new Refusal('not-now', msg`Finish or cancel the play in hand first.`);
  }
  dropCustomer(context, phoneId);
  const hasTicket = 'ticket' in input;
  const { playerId } = hasTicket ? findByTicket(context, { code: input.ticket }) : input;
  if (!hasTicket && !liveSessionOf(store, playerId)) {
    throw new Refusal('not-now', msg`That player is not signed in on a phone. Take their ticket.`);
  }
  const { spot, cents } = input;
  checkPlay(context, offer, playerId, { spot, cents });
  store.run(
    `INSERT INTO stall_customers (phone_id, player_id, version_id, spot, cents, risk_cents, answer, at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[phoneId, playerId, offer.versionId, spot, cents, riskCents(offer.rules, [{ spot, cents }])],
    ...[hasTicket ? 'agreed' : 'asked', author.at],
  );
  tellPlayer(context, playerId);
}

export function answerKeeper(
  context: Context,
  { playId, agree }: ParsedInputOf<'answer-keeper'>,
): void {
  const { store, author, caller } = context;
  const asked = customersWith(context, 'player_id', caller.playerId ?? 0).find(
    (customer) => customer.playId === playId && customer.answer === 'asked',
  );
  if (!asked) throw new Refusal('not-now', msg`The stall is no longer asking.`);
  if (agree) readyToPay(context, asked.playerId, asked.cents);
  store.run(
    'UPDATE stall_customers SET answer = ?, at = ? WHERE id = ?',
    ...[agree ? 'agreed' : 'declined', author.at, playId],
  );
  context.concernedTableIds.add(tableIdOf(sessionById(store, asked.phoneId)));
  tellPlayer(context, asked.playerId);
}

/** A play that was agreed to is finished by its own rules, even if the stall or the fair has closed. */
export function settleCustomer(
  context: Context,
  { playId, prize }: ParsedInputOf<'keeper-settle'>,
): { paidCents: number } {
  const { store, author, tableId } = context;
  const [customer] = customersWith(context, 'phone_id', ownDevice(context).id);
  if (customer?.playId !== playId || customer.answer !== 'agreed') {
    throw new Refusal('not-now', msg`The player has not agreed to that play, or it is over.`);
  }
  const { rules, playerId, spot, cents } = customer;
  if (prize !== null && !betAt(rules, spot).prizes[prize]) {
    throw new Refusal('invalid', msg`That bet has no such prize.`);
  }
  dropCustomer(context);
  const player = readyToPay(context, playerId, cents);
  const record: StallRecord = {
    ...stall.start(rules, [{ seat: 0, playerId, bets: [{ spot, cents }], spareCents: 0 }]),
    called: { prize },
  };
  const { paidCents, netCents } = must(settledBets(record)[0], 'bet');
  requireCanPay(context, rules.account, netCents);
  const roundId = insertRound(store, { tableId, mode: 'props', at: author.at, record });
  const move = (kind: TransferKind, from: number, to: number, cents: number): void =>
    post(store, author, { kind, from, to, cents: Math.max(cents, 0), playerId, roundId });
  move('stake', playerId, POTS, cents);
  move('loss', POTS, rules.account, -netCents);
  move('return', POTS, playerId, Math.min(cents, paidCents));
  move('win', rules.account, playerId, netCents);
  closeRound(store, roundId, record, 'settled');
  store.run('UPDATE accounts SET rounds = rounds + 1 WHERE id = ?', playerId);
  balanceChanged(context, player);
  return { paidCents };
}
