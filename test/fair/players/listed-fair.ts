import { fairWith, person } from '../../support/desk-fair';

/** Imports people, each a name or `[name, class]`. Each gets an id of their own. */
export function importInto(fair, ...people) {
  const listed = people.map((each, at) => {
    const [name, className = null] = [each].flat();
    return { ...person(name, `${fair.requestCount}-${at}`, at + 1), className };
  });
  return fair.do('add-roster', { people: listed }).added;
}

export function fairListing(...people) {
  const fair = fairWith();
  importInto(fair, ...people);
  return fair;
}

export const found = (fair, search = '') => fair.do('list-players', { search }).players;
export const idOf = (fair, search) => found(fair, search)[0].playerId;
export const cardOf = (fair, playerId) => fair.do('player-card', { playerId });

/** Signs them in by a new ticket, and gives its code. */
export function sitDown(fair, playerId, seat) {
  fair.do('reissue-ticket', { playerId });
  const code = cardOf(fair, playerId).ticketCode;
  fair.do('use-ticket', { code, seat });
  return code;
}
