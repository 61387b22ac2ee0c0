// Plays both games as fast as it can until it is killed, naming each command once it is answered.
import { randomInt, randomUUID } from 'node:crypto';
import { writeSync } from 'node:fs';
import { App } from '../../main/app/app';
import { COMMAND_LINE } from '../../main/fair/caller';
import { DataFolder } from '../../main/storage/data-folder';

const SEATS = [0, 1, 2];

const { fair } = new App({
  folder: new DataFolder(process.argv[2]),
  jobs: null,
  shell: { logError: console.error },
});
const view = () => fair.view(COMMAND_LINE);

function send(type, input = {}) {
  const id = randomUUID();
  const reply = fair.handle(COMMAND_LINE, { id, type, input, revision: view().table.revision });
  if (!reply.ok) throw new Error(`${type} was refused: ${reply.message}`);
  writeSync(1, `${id}\n`);
  return reply.result;
}

function finishHand() {
  for (let turn; (turn = view().table.blackjack?.turn);) {
    send('act', { seat: turn.seat, action: turn.choices[randomInt(turn.choices.length)].action });
  }
}

function bet(seat) {
  const { seats, game } = view().table;
  if (seats[seat] && seats[seat].balanceCents >= 1000) {
    send('add-chip', { seat, cents: 100, ...(game === 'roulette' && { spot: 'red' }) });
    return;
  }
  if (seats[seat]) send('leave', { seat });
  const name = `Player ${randomUUID().replace(/[^\d]/g, '').slice(0, 12)}`;
  send('seat-player', { playerId: send('add-player', { name }).playerId, seat });
  bet(seat);
}

if (view().setUp) send('set-up', { name: 'Kill run', pin: '246810', open: true });
for (;;) {
  finishHand();
  send('run-table', { mode: 'screen', game: randomInt(3) === 0 ? 'roulette' : 'blackjack' });
  SEATS.forEach(bet);
  send('start-round');
}
