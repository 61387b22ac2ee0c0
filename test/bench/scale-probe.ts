// Run by scale.bench.ts on Electron's Node: `build FOLDER PLAYERS ROUNDS`, or `time FOLDER...`.
import { Bots } from '../../main/cli/bots';
import { COMMAND_LINE } from '../../main/fair/caller';
import { Fair } from '../../main/fair/fair';
import { createFair } from '../../main/fair/fair-record';
import { allRounds, closeRound, insertRound } from '../../main/fair/history/rounds';
import { StaffPins } from '../../main/fair/staff/staff-pins';
import { seededRandom } from '../../main/games/random';
import { BANK, post } from '../../main/ledger/ledger';
import { DataFolder } from '../../main/storage/data-folder';
import { Store } from '../../main/storage/store';

const STARTING_CENTS = 1_000_000;
const PLAYED_ROUNDS = 200;
const TURNS = 150;

function fairIn(folder, store) {
  // Time runs fast, so that a table has always finished showing its last result.
  let nowMs = 0;
  const clock = { steadyMs: () => (nowMs += 2000), wallMs: Date.now };
  return new Fair({
    store,
    pins: new StaffPins(folder),
    clock,
    random: seededRandom(1),
    push() {},
  });
}

/** One bot plays some rounds for real. Those are then copied, for each player in turn. */
function build(path, players, rounds) {
  const folder = new DataFolder(path);
  folder.lock()();
  const settings = { startingCents: STARTING_CENTS, lengthMinutes: null };
  const store = createFair(folder.newFairFile(), { name: 'Scale', settings }, 0);
  folder.makeCurrent(store.file);
  const bots = new Bots(fairIn(folder, store), seededRandom(2));
  bots.send('open-fair', {});
  if (rounds === 0) return store.close();

  store.database.exec('PRAGMA synchronous = OFF; PRAGMA cache_size = -400000');
  bots.join(1);
  bots.play(PLAYED_ROUNDS, () => undefined);
  const people = Array.from({ length: players - 1 }, (_, row) => {
    return { row, name: `Guest ${row}`, givenName: null, externalId: null };
  });
  bots.send('add-roster', { people });
  const guests = store.all("SELECT id FROM players WHERE source = 'roster'").map(({ id }) => id);
  const movesOf =
    'SELECT kind, from_account AS source, to_account AS target, cents FROM transfers WHERE round_id = ?';
  const played = [...allRounds(store)].map((round) => ({
    ...round,
    moves: store.all(movesOf, round.id),
  }));
  const author = { role: 'dealer', at: Date.now() };
  const random = seededRandom(3);
  store.transaction(() => {
    for (const to of guests) {
      post(store, author, { kind: 'grant', from: BANK, to, cents: STARTING_CENTS, playerId: to });
      store.run('UPDATE players SET took_part = 1 WHERE id = ?', to);
    }
    for (let count = played.length; count < rounds; count++) {
      const model = played[random(played.length)];
      const playerId = guests[count % guests.length];
      const [seat] = model.record.seats;
      const record = { ...model.record, seats: [{ ...seat, playerId }] };
      const roundId = insertRound(store, { ...model, record });
      closeRound(store, roundId, record, 'settled');
      const own = (id) => (id === seat.playerId ? playerId : id);
      for (const { kind, source, target, cents } of model.moves) {
        post(store, author, { kind, from: own(source), to: own(target), cents, playerId, roundId });
      }
      store.run('UPDATE accounts SET rounds = rounds + 1 WHERE id = ?', playerId);
    }
  });
  store.close();
}

/** Gives the way to play one visitor's turn at the fair, and each command's times so far. */
function visitorsAt(path) {
  const folder = new DataFolder(path);
  const fair = fairIn(folder, Store.openToWrite(folder.existingFairFile()));
  const times = {};
  let { table } = fair.view(COMMAND_LINE);
  let count = 0;
  function send(type, input = {}) {
    const request = { id: `timed-${++count}`, type, input, revision: table.revision };
    const start = performance.now();
    const reply = fair.handle(COMMAND_LINE, request);
    (times[type] ??= []).push(performance.now() - start);
    if (!reply.ok) throw new Error(`${type}: ${reply.message}`);
    table = reply.update?.view.table ?? table;
    return reply.result;
  }
  function visit(turn) {
    send('sign-up', { name: `Visitor ${turn}`, pin: '1234', seat: 0 });
    for (const game of ['blackjack', 'roulette']) {
      send('choose-game', { game });
      send('add-chip', { seat: 0, cents: 500, spot: game === 'roulette' ? 'red' : undefined });
      send('ready', { seat: 0 });
      while (table.blackjack?.turn) {
        const mayStand = table.blackjack.turn.choices.some(({ action }) => action === 'stand');
        send('act', { seat: 0, action: mayStand ? 'stand' : 'decline' });
      }
    }
    send('leave', { seat: 0 });
    send('find-me', { name: `Visitor ${turn}` });
    send('leaderboard', { count: 10 });
    send('dashboard');
  }
  return { visit, times };
}

/** The fairs take turns, so that whatever else the computer is doing slows them alike. */
function time(paths) {
  const fairs = paths.map(visitorsAt);
  for (let turn = 0; turn < TURNS; turn++) for (const { visit } of fairs) visit(turn);
  console.log(JSON.stringify(fairs.map(({ times }) => times)));
}

const [task, ...args] = process.argv.slice(2);
if (task === 'build') build(args[0], Number(args[1]), Number(args[2]));
else time(args);
