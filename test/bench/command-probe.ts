// Runs on Electron's Node: real commands and bare commits in turn, on the same disk.
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { keepTrackOf } from '../../main/app/fairs/current-fair';
import { KIOSK } from '../../main/fair/caller';
import { systemClock } from '../../main/fair/clock';
import { Fair } from '../../main/fair/fair';
import { createFair } from '../../main/fair/fair-record';
import { secureRandom } from '../../main/fair/secure-random';
import { StaffPins } from '../../main/fair/staff/staff-pins';
import { DataFolder } from '../../main/storage/data-folder';

const [data, seatCount] = [process.argv[2], Number(process.argv[3])];
const COMMANDS = 12_000;
const WARM_UP = 4000;

const folder = new DataFolder(data);
folder.lock();
const store = createFair(folder.newFairFile(), { settings: { startingCents: 10_000_000 } }, 0);
keepTrackOf(store, folder, systemClock);
const fair = new Fair({
  store,
  pins: new StaffPins(folder),
  clock: systemClock,
  random: secureRandom,
  push: () => {},
});

const bare = new DatabaseSync(path.join(data, 'bare.sqlite'));
for (const pragma of [
  'page_size',
  'journal_mode',
  'synchronous',
  'fullfsync',
  'wal_autocheckpoint',
]) {
  bare.exec(`PRAGMA ${pragma} = ${store.value(`PRAGMA ${pragma}`)}`);
}
bare.exec('CREATE TABLE rows (id INTEGER PRIMARY KEY, value INTEGER)');
const insert = bare.prepare('INSERT INTO rows (value) VALUES (?)');

let table = fair.view(KIOSK).table;
function send(type, input) {
  const request = { id: crypto.randomUUID(), type, input, revision: table.revision };
  const startMs = performance.now();
  const reply = fair.handle(KIOSK, request);
  const tookMs = performance.now() - startMs;
  if (!reply.ok) throw new Error(reply.message);
  table = reply.update.view.table;
  const movesMoney = reply.update.events.some(
    (event) => event.type === 'round-start' || event.type === 'result' || event.stakeCents > 0,
  );
  return { tookMs, movesMoney };
}

function nextMove() {
  const turn = table.blackjack?.turn;
  if (turn) return ['act', { seat: turn.seat, action: turn.choices[secureRandom(2)].action }];
  const seat = table.seats.findIndex((each) => each && !each.ready);
  return table.seats[seat].may.ready ? ['ready', { seat }] : ['add-chip', { seat, cents: 100 }];
}

send('set-up', { name: 'Bench', pin: '246810', open: true });
for (let seat = 0; seat < seatCount; seat++)
  send('sign-up', { name: `Player ${seat}`, pin: '1234', seat });

const times = { command: [], money: [], commit: [] };
for (let count = 0; count < COMMANDS; count++) {
  const { tookMs, movesMoney } = send(...nextMove());
  const startMs = performance.now();
  insert.run(count);
  if (count < WARM_UP) continue;
  times.commit.push(performance.now() - startMs);
  times.command.push(tookMs);
  if (movesMoney) times.money.push(tookMs);
}
console.log(JSON.stringify(times));
