import { issueTicket } from '../../main/fair/players/tickets';
import { PLAYER_PIN, TestFair } from './test-fair';

/** An open fair with the players seated from the first seat, and their ids. */
export function tableOf(players, settings = {}, seed = 1) {
  const fair = TestFair.open(settings, seed);
  return { fair, ids: players.map((name, seat) => fair.signUp(name, seat)) };
}

export const seatedNames = (fair) => fair.table.seats.filter(Boolean).map(({ name }) => name);

export const byPin = (playerId, pin = PLAYER_PIN) => ({ by: 'pin', playerId, pin });

/** A player who has a ticket and no PIN, and is not yet seated. */
export function ticketHolder(fair, name) {
  const { playerId } = fair.asOrganiser('add-player', { name });
  return { playerId, code: fair.store.transaction(() => issueTicket(fair.store, playerId)) };
}

/** Lets time pass with somebody touching the screen, and doing whatever else is given, each second. */
export function passTouching(fair, seconds, also = () => {}) {
  for (let second = 0; second < seconds; second++) {
    fair.do('touch');
    also();
    fair.pass(1);
  }
}

/** The same, as a screen with a dialog open does. */
export function passBehindDialog(fair, seconds) {
  passTouching(fair, seconds, () => fair.do('cover-table', { covered: true }));
}
