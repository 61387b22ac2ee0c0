// What an approved stall offers, and who may stake what on it.
import { msg } from '@lingui/core/macro';
import type { StallListing } from '../../contract/commands/stalls';
import { stallIdOf } from '../../contract/games/stall-design';
import type { StallRules, StallState, StallView } from '../../contract/games/stall-design';
import { moneyText } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';
import type { Bet, GameId } from '../../contract/table';
import { canCover } from '../../games/stall/float';
import { riskCents } from '../../games/stall/stall';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { takenSeats } from '../tables/table';
import type { Table } from '../tables/table';
import { isMember, listStalls, stallById, versionById } from './stall-store';
import type { StallRow } from './stall-store';

/** How long a player has to answer a keeper, and how long their yes then stands. */
export const ANSWER_MS = { asked: 60_000, agreed: 600_000 };

interface Approved {
  rules: StallRules;
  team: string;
  description: string;
}

export type Offer = StallRow & Approved;

const parsed = new WeakMap<Store, Map<string, Approved>>();

/** Every view of a table asks for it, so each version is read only once. */
export function approvedAs(
  store: Store,
  { id: stallId, account }: StallRow,
  versionId: number,
): Approved {
  // An approval that was rolled back leaves its id to another, so the id alone is no key.
  const revision = store.value('SELECT revision FROM stall_versions WHERE id = ?', versionId);
  const key = [versionId, stallId, revision, account].join();
  const known = parsed.get(store) ?? new Map<string, Approved>();
  parsed.set(store, known);
  if (!known.has(key)) {
    const { design, analysis } = versionById(store, versionId);
    const { name, costCents, devices, bets, colour, team, description } = design;
    const rules: StallRules = {
      ...{ stallId, versionId, account: must(account, "stall's account") },
      ...{ name, colour, costCents, devices, bets },
      odds:
        analysis?.bets.map(({ houseEdge, prizes }) => ({
          houseEdge,
          chances: prizes.map(({ chance }) => chance),
        })) ?? null,
      topPrizesCents: bets.map(
        ({ prizes }, place) =>
          analysis?.bets[place]?.topPrizeCents ??
          Math.max(...prizes.map(({ prizeCents }) => prizeCents)),
      ),
    };
    known.set(key, { rules, team, description });
  }
  return must(known.get(key), 'version');
}

export function offerOf(store: Store, stallId: number): Offer {
  const row = stallById(store, stallId);
  if (row.versionId === null) throw new Refusal('not-now', msg`That game is not approved yet.`);
  return { ...row, ...approvedAs(store, row, row.versionId) };
}

/** Null unless the game is a stall's. */
export function offerFor(store: Store, game: GameId): Offer | null {
  const stallId = stallIdOf(game);
  return stallId === null ? null : offerOf(store, stallId);
}

/** A whole number of plays, and never less than one. */
export function mostStakeCents({ maxStakeCents, rules: { costCents } }: Offer): number {
  return Math.max(1, Math.floor(maxStakeCents / costCents)) * costCents;
}

export function stateOf({ isOpen, balanceCents, rules }: Offer): StallState {
  if (!isOpen) return 'closed';
  const leastTopCents = Math.min(...rules.topPrizesCents);
  return canCover(balanceCents, rules.costCents, leastTopCents) ? 'open' : 'bust';
}

export function stallListings(store: Store): StallListing[] {
  return listStalls(store).flatMap(({ id: stallId, versionId }) => {
    if (versionId === null) return [];
    const offer = offerOf(store, stallId);
    const { name, colour, costCents, devices } = offer.rules;
    return {
      ...{ stallId, name, team: offer.team, colour, costCents, device: devices[0] ?? null },
      ...{ state: stateOf(offer), propsOnly: offer.propsOnly === 1 },
    };
  });
}

export function stallView({ store }: Context, table: Table): { stall?: StallView } {
  const offer = offerFor(store, table.game);
  if (!offer) return {};
  const { id, team, description, balanceCents, propsOnly } = offer;
  const teamSeats = takenSeats(table)
    .filter(({ playerId }) => playerId !== null && isMember(store, id, playerId))
    .map(({ index }) => index);
  const state = propsOnly ? 'closed' : stateOf(offer);
  return { stall: { team, description, balanceCents, state, teamSeats } };
}

export function requireOnScreens({ propsOnly, rules: { name } }: Offer): void {
  if (propsOnly)
    throw new Refusal('not-now', msg`${name} is played at its stall, with real props.`);
}

/** Practice, whose `playerId` is null, needs no float and is open to the team too. */
export function requireMayPlay(store: Store, offer: Offer, playerId: number | null): void {
  const { name } = offer.rules;
  const state = stateOf(offer);
  if (state === 'closed') throw new Refusal('not-now', msg`${name} is closed.`);
  if (playerId === null) return;
  if (isMember(store, offer.id, playerId)) {
    throw new Refusal('forbidden', msg`A team cannot play its own stall.`);
  }
  if (state === 'bust') {
    throw new Refusal('not-now', msg`${name} has gone bust: it could not pay its top prize.`);
  }
}

/** Its balance, less what its keepers' players could yet win. */
export function spareCents({ store, author }: Context, { id, balanceCents }: StallRow): number {
  const promisedCents = store.value(
    `SELECT total(risk_cents) FROM stall_customers JOIN stall_versions ON stall_versions.id = version_id
     WHERE stall_id = ? AND at > ? - CASE answer WHEN 'asked' THEN ? WHEN 'agreed' THEN ? END`,
    ...[id, author.at, ANSWER_MS.asked, ANSWER_MS.agreed],
  );
  return balanceCents - promisedCents;
}

/** `bets` are all that will be played at once. */
export function requireCover(context: Context, offer: Offer, bets: readonly Bet[]): void {
  if (riskCents(offer.rules, bets) <= spareCents(context, offer)) return;
  throw new Refusal(
    'limit',
    msg`The stall could not pay the top prize on that. Try a smaller stake or another bet.`,
  );
}

/** For money that leaves an account outside a play. Only a stall with a float is held to its balance. */
export function requireCanPay(context: Context, account: number, cents: number): void {
  const { store } = context;
  const row = store.get<{ id: number }>('SELECT id FROM stall_games WHERE account = ?', account);
  if (!row || cents <= 0) return;
  const offer = offerOf(store, row.id);
  const leftCents = spareCents(context, offer);
  if (cents <= leftCents) return;
  const [name, left] = [offer.rules.name, moneyText(leftCents)];
  throw new Refusal(
    'cannot-afford',
    msg`${name} can pay only ${left}. The organiser can add to its float.`,
  );
}
