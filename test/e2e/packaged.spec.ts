import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { dealAda } from '../support/kiosk-process';
import { buildPackage, letPlaywrightIn } from '../support/package';
import { textOfPdf } from '../support/pdf';

const OFF = '0'.charCodeAt(0);
const SPIN = {
  game: 'roulette',
  rules: {},
  seats: [{ bets: [{ on: '17', amount: 100 }] }],
  pocket: '17',
};

test.skip(process.platform !== 'linux', 'It builds the Linux package.');

test('the packaged app takes commands with no display, and plays a round', async ({ kiosk }) => {
  const out = mkdtempSync(path.join(os.tmpdir(), 'chance-fair-package-'));
  const executablePath = path.join(out, 'linux-unpacked', 'chance-fair');
  const env = { ...process.env, DISPLAY: undefined, ELECTRON_RUN_AS_NODE: '1' };
  const run = (args, input) =>
    spawnSync(executablePath, ['--no-sandbox', ...args], { env, input, encoding: 'utf8' });
  try {
    buildPackage('dir', out);
    expect(readdirSync(path.join(out, 'linux-unpacked/resources/licences'))).toEqual(
      expect.arrayContaining(['main.md', 'renderer.md', 'fonts-licence.txt']),
    );
    expect(await getCurrentFuseWire(executablePath)).toMatchObject({
      [FuseV1Options.RunAsNode]: OFF,
      [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    });

    const replayed = run(
      ['replay', '-'],
      `${`${JSON.stringify(SPIN)}\n`.repeat(10_000)}nonsense\n`,
    );
    expect(replayed.stdout.split('{"net":[3500]}\n')).toHaveLength(10_001);
    expect(replayed.status).toBe(1);
    expect(run(['deal']).status).toBe(2);

    await letPlaywrightIn(executablePath);
    await kiosk.launch({ executablePath });
    await dealAda(kiosk);
    await kiosk.tap('Stand');
    await expect(kiosk.cardsAt(1)).toContainText('$5');
    expect(run(['verify', '--data', kiosk.data]).stdout).toContain('Rounds settled again: 1.');

    const pdf = path.join(out, 'standings.pdf');
    expect(run(['export', '--data', kiosk.data, '--format', 'pdf', '--out', pdf]).status).toBe(0);
    expect(textOfPdf(pdf)).toContain('Ada');

    // The backup is checked on a worker thread, which must load from inside the archive.
    const [{ file }] = await kiosk.query('PRAGMA database_list');
    const backups = path.join(kiosk.data, 'backups', path.parse(file).name);
    mkdirSync(backups, { recursive: true });
    await kiosk.query('VACUUM INTO ?', path.join(backups, 'test.sqlite'));
    await kiosk.request('unlock', { role: 'organiser', pin: ORGANISER_PIN });
    expect((await kiosk.request('booth-check')).result.backup).toMatchObject({ isGood: true });
  } finally {
    await kiosk.kill();
    rmSync(out, { recursive: true, force: true });
  }
});
