import { systemAt } from '../../main/fair/caller';
import { ORGANISER_PIN, TestFair } from './test-fair';

export const person = (name, externalId = null, row = 1) => ({
  row,
  name,
  givenName: null,
  externalId,
});

/** An open fair with the desk unlocked, whose players hold the given dollars. `ids` is by name. */
export function fairWith(dollarsByName = {}, settings = {}) {
  const fair = TestFair.open({ deskLockMinutes: 60, ...settings });
  fair.unlock('organiser');
  fair.ids = {};
  for (const [name, dollars] of Object.entries(dollarsByName)) {
    fair.ids[name] = fair.do('add-player', { name }).playerId;
    fair.do('run-table', { mode: 'screen', game: 'blackjack' });
    fair.do('seat-player', { playerId: fair.ids[name] });
    fair.do('run-table', { mode: 'self', game: 'blackjack' });
    adjust(fair, name, dollars - 50);
  }
  return fair;
}

export function adjust(fair, name, dollars, reason = 'A test') {
  if (dollars !== 0)
    fair.do('adjust-balance', { playerId: fair.ids[name], cents: dollars * 100, reason });
}

/** Gives the result of a command that the app serves, and fails the test on a refusal. */
export async function served(fair, type, input = {}) {
  const reply = await fair.serve(type, input);
  if (!reply.ok) throw new Error(`${type} was refused: ${reply.message} ${fair.faults}`);
  return reply.result;
}

/** Lets time pass for the whole app, and waits for the work on files that it starts. */
export async function wait(fair, seconds) {
  for (let second = 0; second < seconds; second++) {
    fair.nowMs += 1000;
    fair.app.tick();
  }
  // It queues behind that work.
  await fair.serve('list-fairs', {}, systemAt());
}

export function restart(fair) {
  fair.restart();
  fair.do('unlock', { role: 'organiser', pin: ORGANISER_PIN });
}
