// What the organiser decides about a stall: which version is played, its float, its limits and its team.
import { msg } from '@lingui/core/macro';
import { stallGameId } from '../../contract/games/stall-design';
import type { StallDesign } from '../../contract/games/stall-design';
import { parseStallDesign } from '../../contract/games/stall-schema';
import { moneyText } from '../../contract/money';
import { Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import { BANK, openAccount, post } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import { allStalls } from '../cashier/cashier';
import type { Context } from '../context';
import { writeJournal } from '../journal';
import { SELECT_SESSIONS, tableIdOf } from '../phones/sessions';
import type { PhoneSession } from '../phones/sessions';
import { nameKey } from '../players/names';
import { playerById } from '../players/players';
import { returnInvalidBets } from '../tables/betting';
import { clearFelt, takenSeats } from '../tables/table';
import type { Table } from '../tables/table';
import { offerOf, spareCents } from './offer';
import { addMember, approvedVersion, draftOf, listStalls, stallById } from './stall-store';
import type { StallRow } from './stall-store';

/** Its rules go to a table's screens with every tap. No game that is built by touch comes near. */
const MOST_CHARACTERS = 100_000;

/** Refuses a draft that cannot be played, and says why. */
export function playableDraft(store: Store, stallId: number): StallDesign {
  const draft = draftOf(store, stallId);
  if (JSON.stringify(draft).length > MOST_CHARACTERS) {
    throw new Refusal(
      'limit',
      msg`This game is too long to be played. Shorten its lists of numbers.`,
    );
  }
  return parseStallDesign(draft);
}

/** Tells its keepers and the tables that play it, and gives back chips that can no longer be bet. */
function refreshTables(context: Context, stallId: number, change?: (table: Table) => void): void {
  const sql = "SELECT booth_id AS id FROM tables WHERE state ->> 'game' = ?";
  for (const { id } of context.store.all<{ id: string }>(sql, stallGameId(stallId))) {
    const table = context.tables.at(id);
    change?.(table);
    returnInvalidBets(context, table);
    context.concernedTableIds.add(id);
  }
  const keepers = `${SELECT_SESSIONS} WHERE stall_id = ? AND ended ISNULL`;
  for (const keeper of context.store.all<PhoneSession>(keepers, stallId)) {
    context.concernedTableIds.add(tableIdOf(keeper));
  }
}

/** A stall that the cashier already knows by this name becomes the game's own. */
function accountFor(store: Store, stall: StallRow, name: string): number {
  const namesake = allStalls(store).find((other) => nameKey(other.name) === nameKey(name));
  const isTaken =
    stall.account ?? listStalls(store).some(({ account }) => account === namesake?.id);
  if (namesake && namesake.id !== stall.account && isTaken) {
    throw new Refusal('invalid', msg`Another stall is called ${name}. Rename this game first.`);
  }
  const account = stall.account ?? namesake?.id ?? openAccount(store, 'stall');
  store.run('INSERT INTO stalls VALUES (?, ?) ON CONFLICT DO UPDATE SET name = ?2', account, name);
  return account;
}

function setFloat(context: Context, stallId: number, floatCents: number): void {
  const { store, author } = context;
  const offer = offerOf(store, stallId);
  const moreCents = floatCents - offer.floatCents;
  const leastCents = offer.floatCents - spareCents(context, offer);
  if (floatCents < leastCents) {
    const least = moneyText(leastCents);
    throw new Refusal(
      'cannot-afford',
      msg`After what the stall has paid out, its float must be at least ${least}.`,
    );
  }
  const { account } = offer.rules;
  const [from, to] = moreCents < 0 ? [account, BANK] : [BANK, account];
  post(store, author, { kind: 'float', from, to, cents: Math.abs(moreCents), playerId: null });
  store.run('UPDATE stall_games SET float_cents = ? WHERE id = ?', floatCents, stallId);
}

/** A stake of a fifth of the starting money, and two top prizes or half of that money to be won. */
function setFirstLimits({ store, settings: { startingCents } }: Context, stallId: number): void {
  const { costCents, topPrizesCents } = offerOf(store, stallId).rules;
  store.run(
    'UPDATE stall_games SET is_open = 1, max_stake_cents = ?, keeper_cap_cents = ? WHERE id = ?',
    Math.max(1, Math.floor(startingCents / 5 / costCents)) * costCents,
    Math.max(startingCents / 2, 2 * Math.max(...topPrizesCents)),
    stallId,
  );
}

export function recordApproval(context: Context, input: ParsedInputOf<'record-approval'>): void {
  const { store, author } = context;
  const { stallId, revision, floatCents, mayFavourPlayers, analysis } = input;
  const stall = stallById(store, stallId);
  if (stall.revision !== revision) {
    throw new Refusal('not-now', msg`The team has just changed this game. Take another look.`);
  }
  if (approvedVersion(store, stall)?.revision === revision) {
    throw new Refusal('not-now', msg`That game is already approved.`);
  }
  const design = playableDraft(store, stallId);
  const favoursPlayers = analysis?.bets.some(({ houseEdge }) => houseEdge < 0) ?? false;
  if (favoursPlayers && !mayFavourPlayers) {
    throw new Refusal(
      'not-now',
      msg`This game favours the player, so it could decide the contest. It needs a second yes.`,
    );
  }
  const versionId = store.insert(
    'INSERT INTO stall_versions (stall_id, revision, design, analysis) VALUES (?, ?, ?, ?)',
    ...[stallId, revision, JSON.stringify(design), JSON.stringify(analysis)],
  );
  // A game of skill needs a keeper. One that stops being so goes back to the screens.
  const propsOnly =
    design.skill ?? (stall.propsOnly && !approvedVersion(store, stall)?.design.skill);
  store.run(
    'UPDATE stall_games SET version_id = ?, account = ?, props_only = ? WHERE id = ?',
    ...[versionId, accountFor(store, stall, design.name.trim()), Number(propsOnly), stallId],
  );
  if (stall.versionId === null) setFirstLimits(context, stallId);
  setFloat(context, stallId, floatCents);
  const detail = { stallId, versionId, floatCents, favoursPlayers };
  writeJournal(store, author, { kind: 'approve-stall', detail });
  // Chips were laid on the old version's bets.
  refreshTables(context, stallId, (table) => {
    clearFelt(table);
    table.revision++;
    for (const seat of takenSeats(table))
      Object.assign(seat, { taps: [], lastBets: [], ready: false });
  });
}

export function changeStall(context: Context, input: ParsedInputOf<'change-stall'>): void {
  const { store, author } = context;
  const offer = offerOf(store, input.stallId);
  const { stallId, isOpen, propsOnly, maxStakeCents, keeperCapCents } = { ...offer, ...input };
  if (!propsOnly && !offer.rules.odds) {
    throw new Refusal('invalid', msg`A game of skill cannot be played on a screen.`);
  }
  if (input.maxStakeCents !== undefined && maxStakeCents < offer.rules.costCents) {
    const cost = moneyText(offer.rules.costCents);
    throw new Refusal('invalid', msg`A play costs ${cost}, so the largest stake cannot be less.`);
  }
  store.run(
    `UPDATE stall_games SET is_open = ?, props_only = ?, max_stake_cents = ?, keeper_cap_cents = ?
     WHERE id = ?`,
    ...[Number(isOpen), Number(propsOnly), maxStakeCents, keeperCapCents, stallId],
  );
  if (input.floatCents !== undefined) setFloat(context, stallId, input.floatCents);
  writeJournal(store, author, { kind: 'change-stall', detail: input });
  refreshTables(context, stallId);
}

export function setMember(context: Context, input: ParsedInputOf<'set-stall-member'>): void {
  const { store, author } = context;
  const [stallId, playerId] = [
    stallById(store, input.stallId).id,
    playerById(store, input.playerId).id,
  ];
  if (input.isMember) addMember(store, stallId, playerId);
  else
    store.run('DELETE FROM stall_members WHERE stall_id = ? AND player_id = ?', stallId, playerId);
  writeJournal(store, author, { kind: 'stall-member', playerId, detail: input });
  refreshTables(context, stallId);
}

export function deleteDraft({ store, author }: Context, { stallId }: { stallId: number }): void {
  if (stallById(store, stallId).versionId !== null) {
    throw new Refusal('not-now', msg`The books need a game that was approved. Close it instead.`);
  }
  store.run('DELETE FROM stall_members WHERE stall_id = ?', stallId);
  store.run('DELETE FROM stall_drafts WHERE id = ?', stallId);
  store.run('DELETE FROM stall_games WHERE id = ?', stallId);
  writeJournal(store, author, { kind: 'delete-draft', detail: { stallId } });
}
