import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BackOff } from '../../main/kiosk/back-off';
import { kioskOptions, ownArguments } from '../../main/kiosk/launch-options';
import { openLog } from '../../main/kiosk/log';
import { autostartEntry, launchAgent } from '../../main/kiosk/login-file';
import { DataFolder } from '../../main/storage/data-folder';
import { temporaryFolder, TestFair } from '../support/test-fair';

test('faults in a row wait longer and longer, and a good minute wipes the slate', () => {
  let nowMs = 0;
  const backOff = new BackOff(0, () => nowMs);
  const waits = Array.from({ length: 8 }, () => backOff.nextWaitMs());
  expect(waits).toEqual([0, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]);
  nowMs = 91_000;
  expect(backOff.nextWaitMs()).toBe(0);
});

test('the log masks PINs, keeps places in code, and never grows past two files', () => {
  const folder = new DataFolder(temporaryFolder());
  const log = openLog(folder);
  log.error({ pin: '246810', said: 'pin:1234 at kiosk.js:12345:6789 in 2031-05-04-1234abcd' });
  const text = readFileSync(folder.at('logs', 'kiosk.log'), 'utf8');
  expect(text).toContain("pin: '[number]'");
  expect(text).toContain('pin:[number] at kiosk.js:12345:6789 in 2031-05-04-1234abcd');

  for (let line = 0; line < 400; line++) log.news('long '.repeat(2000));
  const sizes = readdirSync(folder.at('logs')).map(
    (name) => statSync(folder.at('logs', name)).size,
  );
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThan(1.1 * 2 ** 20);
});

test("a folder's name stays text in a login file", () => {
  const command = ['/opt/Chance Fair/chance-fair', '--data', '/a "b" $c 5% <&>\\'];
  expect(autostartEntry(command).text).toContain(
    String.raw`Exec="/opt/Chance Fair/chance-fair" "--data" "/a \\"b\\" \\$c 5%% <&>\\\\"`,
  );
  expect(launchAgent(command).text).toContain('<string>/a "b" $c 5% &lt;&amp;&gt;\\</string>');
});

test("Chromium's switches are neither a command nor a mistake", () => {
  const optionsOf = (line) => kioskOptions(ownArguments(line.split(' '), true));
  expect(optionsOf('app --no-sandbox --data d --keep-running')).toEqual({
    data: 'd',
    'keep-running': true,
  });
  expect(optionsOf('app --data d verify')).toBeNull();
  expect(optionsOf('app --help')).toBeNull();
});

test('a night asleep, or a changed date, costs no turn and no time', () => {
  const fair = TestFair.open();
  fair.signUp('Ada', 0);
  fair.stackCards('5s 9h 4d Jh 2c');
  fair.bet({ 0: 500 });
  const before = fair.view().fair.remainingMs;
  fair.nowMs += 8 * 3_600_000;
  fair.app.clock.wallMs = () => 0;
  fair.pass(1);
  expect(before - fair.view().fair.remainingMs).toBeLessThan(3000);
  fair.act('hit', 'stand');
  expect(fair.balances()).toEqual([4500]);
  expect(fair.problems()).toEqual([]);
});
