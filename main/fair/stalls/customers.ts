// The play that each keeper has in hand, from the player's being asked to the prize's being tapped.
import { msg } from '@lingui/core/macro';
import type { KeeperDesk, KeepersPlay } from '../../contract/commands/stalls';
import type { KeepersQuestion } from '../../contract/phones';
import type { StallRules } from '../../contract/games/stall-design';
import { moneyText } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';
import { betAt } from '../../games/stall/record';
import { withoutOdds } from '../../games/stall/stall';
import { balanceOf } from '../../ledger/ledger';
import type { Context } from '../context';
import { playerById } from '../players/players';
import type { Player } from '../players/players';
import { oddsAreHidden } from './designs';
import { ANSWER_MS, approvedAs, mostStakeCents, offerOf, stateOf } from './offer';
import { stallById } from './stall-store';

interface Customer extends Omit<KeepersPlay, 'name'> {
  phoneId: number;
  playerId: number;
}

type Row = Omit<Customer, 'rules' | 'remainingMs'> & {
  stallId: number;
  versionId: number;
  at: number;
};

/** Oldest first. */
export function customersWith(
  { store, author }: Context,
  column: 'phone_id' | 'player_id',
  id: number,
): Customer[] {
  const rows = store.all<Row>(
    `SELECT stall_customers.id AS playId, phone_id AS phoneId, player_id AS playerId,
       stall_id AS stallId, version_id AS versionId, spot, cents, answer, at
     FROM stall_customers JOIN stall_versions ON stall_versions.id = version_id
     WHERE ${column} = ? ORDER BY playId`,
    id,
  );
  return rows.map(({ stallId, versionId, at, answer, ...row }) => {
    const { rules } = approvedAs(store, stallById(store, stallId), versionId);
    const isWaiting = answer === 'asked' || answer === 'agreed';
    const remainingMs = isWaiting ? at + ANSWER_MS[answer] - author.at : 0;
    return {
      ...row,
      rules,
      remainingMs,
      answer: isWaiting && remainingMs <= 0 ? 'lapsed' : answer,
    };
  });
}

const AGREED = `
  SELECT count(*) AS count, total(cents) AS cents FROM stall_customers JOIN phones ON phones.id = phone_id
  WHERE answer = 'agreed' AND at > ?1 AND ended ISNULL AND (?2 ISNULL OR stall_customers.player_id = ?2)`;

/**
 * The plays that a player, or with null anyone, has agreed to and a keeper has yet to settle. No
 * money has moved, but the throw may have been made, so nothing may come to stop its being paid.
 */
export function agreedPlays(
  { store, author }: Context,
  playerId: number | null,
): { count: number; cents: number } {
  return must(store.get(AGREED, author.at - ANSWER_MS.agreed, playerId), 'count');
}

/** A player's balance, less the stakes of the plays that they have agreed to. */
export function spendableCents(context: Context, playerId: number): number {
  return Math.max(0, balanceOf(context.store, playerId) - agreedPlays(context, playerId).cents);
}

/** For money that staff take from a player, whose screens show the whole balance. */
export function requireUnpromised(context: Context, player: Player, cents: number): void {
  const promisedCents = agreedPlays(context, player.id).cents;
  if (cents <= 0 || promisedCents === 0 || cents <= player.balanceCents - promisedCents) return;
  const [name, stake] = [player.name, moneyText(promisedCents)];
  throw new Refusal(
    'not-now',
    msg`${name} has promised ${stake} to a stall. Let its keeper finish that play first.`,
  );
}

/** What a keeper is asking of this player, for their own phone. */
export function questionFor(context: Context, playerId: number): KeepersQuestion | undefined {
  const asked = customersWith(context, 'player_id', playerId).find(
    ({ answer }) => answer === 'asked',
  );
  if (!asked) return undefined;
  const { playId, rules, spot, cents, remainingMs } = asked;
  const bet = rules.bets.length > 1 ? betAt(rules, spot).name : null;
  return { playId, stall: rules.name, bet, cents, remainingMs };
}

export function keeperDesk(context: Context, phoneId: number, stallId: number): KeeperDesk {
  const offer = offerOf(context.store, stallId);
  const [customer] = customersWith(context, 'phone_id', phoneId);
  // A keeper is one of the team, from whom the answers may be hidden.
  const shown = (rules: StallRules): StallRules =>
    oddsAreHidden(context, rules) ? withoutOdds(rules) : rules;
  const desk = {
    ...{ rules: shown(offer.rules), state: stateOf(offer), balanceCents: offer.balanceCents },
    maxStakeCents: mostStakeCents(offer),
  };
  if (!customer) return { ...desk, play: null };
  const { playId, playerId, rules, spot, cents, answer, remainingMs } = customer;
  const name = playerById(context.store, playerId).publicName;
  return { ...desk, play: { playId, name, rules: shown(rules), spot, cents, answer, remainingMs } };
}
