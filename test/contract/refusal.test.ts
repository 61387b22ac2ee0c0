import path from 'node:path';
import { msg } from '@lingui/core/macro';
import { afterEach, expect, test } from 'vitest';
import { playerPin } from '../../main/contract/commands/fields';
import { i18n } from '../../main/contract/language';
import { parse } from '../../main/contract/parse';
import { Refusal, refusalFrom, refused } from '../../main/contract/refusal';
import { refusalText } from '../../main/contract/refusal-text';
import { Jobs } from '../../main/jobs/jobs';
import { temporaryFolder } from '../support/test-fair';

function translate(...pairs) {
  const messages = Object.fromEntries(pairs.map(([message, words]) => [message.id, words]));
  i18n.loadAndActivate({ locale: 'de', messages });
}

const overTheWire = (refusal) => JSON.parse(JSON.stringify(refused(refusal)));

afterEach(() => i18n.activate('en'));

test('a refusal that is thrown again keeps its id, its values and its English', () => {
  const name = "{Zoë} O'Neil #4";
  const words = msg`${name} has no chips out.`;
  const again = overTheWire(refusalFrom(overTheWire(new Refusal('not-now', words))));
  translate([words, '{name} hat keine Chips.']);
  expect(again).toMatchObject({ code: 'not-now', message: `${name} has no chips out.` });
  expect(refusalText(again)).toBe(`${name} hat keine Chips.`);
});

test('what failed on a worker thread, and why, can each be translated', async () => {
  const file = path.join(temporaryFolder(), 'absent.csv');
  const refusal = await new Jobs(path.resolve('dist/main/worker.js'))
    .run('roster', { source: { file } })
    .catch((error) => error);
  translate(
    [msg`Could not read ${file}.`, '{file} ist nicht lesbar.'],
    [msg`There is no such file.`, 'Die Datei fehlt.'],
  );
  const reply = overTheWire(refusalFrom(overTheWire(refusal)));
  expect(reply.message).toBe(`Could not read ${file}. There is no such file.`);
  expect(refusalText(reply)).toBe(`${file} ist nicht lesbar. Die Datei fehlt.`);
});

test("a schema's own message can be translated", async () => {
  const refusal = await Promise.try(() => parse(playerPin, '12', 'pin')).catch((error) => error);
  translate([msg`A PIN has four digits.`, 'Eine PIN hat vier Ziffern.']);
  expect(refusalText(overTheWire(refusal))).toBe('Eine PIN hat vier Ziffern.');
});
