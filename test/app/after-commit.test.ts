import fs from 'node:fs';
import { expect, test } from 'vitest';
import { route } from '../../main/app/router';
import { KIOSK } from '../../main/fair/caller';
import { fairWith } from '../support/desk-fair';
import { callerAt, ORGANISER_PIN } from '../support/test-fair';

const fail = () => {
  throw new Error('A fault of ours');
};

test('a screen that fails after the commit changes no answer, and the rest still hear', async () => {
  const fair = fairWith();
  const heard = [];
  fair.app.watch(callerAt('second'), fail);
  fair.app.watch(callerAt('second'), ({ update }) => heard.push(update.view.fair.state));
  expect((await fair.serve('close-fair')).ok).toBe(true);
  expect((await fair.serve('new-fair', { name: 'Next year' })).ok).toBe(true);
  expect(heard).toEqual(['closed', 'preparing']);
  expect(fair.faults).toHaveLength(2);
});

test('a fault in what follows a commit is logged, and the command is answered as done', async () => {
  const fair = fairWith();
  fair.app.watch(callerAt('second'), () => undefined);
  fair.app.push = fail;
  const request = fair.request('pause-fair');
  expect(await route(fair.app, KIOSK, request)).toMatchObject({ ok: true });
  expect(fair.faults).toHaveLength(1);
  // Sent again, it finds its stored reply.
  expect(await route(fair.app, KIOSK, request)).toMatchObject({ ok: true });
});

test('only a command that was rolled back says that nothing was changed', async () => {
  const fair = fairWith();
  fair.app.add({ services: { 'booth-check': { run: fail } } });
  expect((await fair.serve('booth-check')).message).toContain('part of it may have been done');

  fair.store.run(
    "CREATE TEMP TRIGGER fault BEFORE UPDATE ON progress BEGIN SELECT RAISE(ABORT, 'A fault'); END",
  );
  const before = fair.dump();
  expect((await fair.serve('pause-fair')).message).toContain('nothing was changed');
  expect(fair.dump()).toBe(before);

  // A staff PIN is kept outside the transaction.
  const reply = await fair.serve('set-staff-pin', { role: 'organiser', pin: '135790' });
  expect(reply.message).toContain('The new PIN is in force');
  expect(fair.try('unlock', { role: 'organiser', pin: '135790' }).ok).toBe(true);
});

test('a new PIN whose spare cannot be written is answered as set', () => {
  const fair = fairWith();
  fs.mkdirSync(fair.folder.at('staff-spare.json.saving'));
  fair.do('set-staff-pin', { role: 'organiser', pin: '135790' });
  expect(fair.try('unlock', { role: 'organiser', pin: ORGANISER_PIN }).ok).toBe(false);
});
