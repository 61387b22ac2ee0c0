import { msg } from '@lingui/core/macro';
import { say } from '../../contract/language';
import { moneyText } from '../../contract/money';
import { parse } from '../../contract/parse';
import { Refusal } from '../../contract/refusal';
import { settingsSchema } from '../../contract/settings';
import type { Settings } from '../../contract/settings';
import { GAME_LIST } from '../../games/list';
import { requireSameRaffle } from '../charity/raffle';
import type { Context } from '../context';
import { remainingMs, requireState } from '../fair-record';
import { writeJournal } from '../journal';
import { returnInvalidBets } from '../tables/betting';
import { forgetOutdatedRounds } from '../tables/past-rounds';

/** These cannot touch the results, so they may change after those are final. */
const COMFORTS = [
  'language',
  'volume',
  'muted',
  'fast',
  'deskLockMinutes',
  'dealerLockMinutes',
  'cause',
  'raffleTicketCents',
  'rafflePrizes',
];

/** Not part of the schema: a fair stored with such settings must open, and be mended step by step. */
function requirePlayable(before: Settings, after: Settings): void {
  for (const game of GAME_LIST) {
    const shortCents = (settings: Settings): number =>
      Math.max(0, game.terms(settings).minCents - settings.startingCents);
    if (shortCents(after) <= shortCents(before)) continue;
    const smallest = moneyText(game.terms(after).minCents);
    const starting = moneyText(after.startingCents);
    const name = say(game.nameInSentence ?? game.name);
    throw new Refusal(
      'invalid',
      msg`Nobody could play ${name}: its smallest bet would be ${smallest}, and players start with ${starting}.`,
    );
  }
}

export function changeSettings(context: Context, changes: Record<string, unknown>): void {
  const before = context.settings;
  const settings = parse(settingsSchema, { ...before, ...changes }, 'the settings');
  if (!Object.keys(changes).every((key) => COMFORTS.includes(key))) {
    requireState(context.fair, 'open', 'preparing', 'paused', 'closed');
  }
  requirePlayable(before, settings);
  const { minRounds, rankedRounds } = settings;
  if (rankedRounds !== null && minRounds > rankedRounds) {
    throw new Refusal(
      'invalid',
      msg`Nobody could be ranked: it would take ${minRounds} rounds, and each player has ${rankedRounds}.`,
    );
  }
  requireSameRaffle(context.store, before, settings);
  if (settings.lengthMinutes === null)
    settings.lengthWhenOnMinutes = before.lengthMinutes ?? settings.lengthWhenOnMinutes;
  const isNewLength = settings.lengthMinutes !== before.lengthMinutes;
  if (isNewLength && remainingMs({ ...context.fair, settings }) === 0) {
    const spent = Math.floor(context.fair.elapsedMs / 60_000);
    throw new Refusal('not-now', msg`The fair has run for ${spent} min, so it must be longer.`);
  }
  const someoneHasMoney = context.store.get(
    "SELECT 1 FROM transfers WHERE kind <> 'float' LIMIT 1",
  );
  if (settings.startingCents !== before.startingCents && someoneHasMoney) {
    throw new Refusal(
      'not-now',
      msg`Players already have their starting money, so it cannot change.`,
    );
  }
  context.changeFair({ settings });
  writeJournal(context.store, context.author, { kind: 'settings', detail: changes });
  for (const table of context.tables.all()) {
    returnInvalidBets(context, table);
    forgetOutdatedRounds(table, before, settings);
  }
}
