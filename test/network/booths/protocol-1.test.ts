import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { Computer, until } from './computer';

// What the first release's host said to a booth. It is never recorded again.
const RECORDING = 'test/fixtures/protocol-1.jsonl';

/** A refusal's wording may change, and so may when a table's clocks run. */
const withoutLeeway = (key, value) =>
  key === 'message' || key === 'countdowns' ? undefined : value;

test('a session of protocol 1 gets the answers that the first release gave, or more', async () => {
  const host = await Computer.host();
  const booth = await host.addBooth();
  const { boothId, token } = booth.saved('joined.json');
  booth.fair.stop();
  const socket = io(`wss://${host.address}/booth`, {
    auth: { protocol: 1, boothId, token },
    transports: ['websocket'],
    rejectUnauthorized: false,
    forceNew: true,
  });
  onTestFinished(() => void socket.close());
  const heard = [];
  socket.on('push', (push) => heard.push(push));
  await once(socket, 'connect');

  const lines = readFileSync(RECORDING, 'utf8').trim().replaceAll('BOOTH', boothId).split('\n');
  for (const [index, line] of lines.entries()) {
    const { seconds, atHost, pushes, draws = [], request, reply } = JSON.parse(line, withoutLeeway);
    host.fair.draws = draws;
    if (seconds) host.fair.pass(seconds);
    else if (atHost) {
      heard.length = 0;
      host.fair.asOrganiser(atHost.type, atHost.input);
      await until(() => expect(heard).toMatchObject(pushes));
    } else {
      const where = `line ${index + 1}: ${request.type}`;
      const answer = await socket.emitWithAck('request', request);
      // A guided round's payouts are shown now, by an event that the first release can play.
      if (request.type === 'settle-round' && answer.update.view.table.mode === 'guided') {
        expect(answer.update.events.shift().type).toBe('result');
      }
      expect(answer, where).toMatchObject(reply);
    }
  }
  expect(host.fair.problems()).toEqual([]);
});
