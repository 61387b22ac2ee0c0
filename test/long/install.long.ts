import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { logOf } from '../support/kiosk-process';
import { expect, keepPhonesOnLoopback, test } from '../support/phone';

const SOURCES = {
  'the packed tarball'(folder) {
    execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { stdio: 'pipe' });
    return `./${readdirSync(folder)[0]}`;
  },
  'a git URL': () =>
    `git+${pathToFileURL('.')}#${String(execFileSync('git', ['rev-parse', 'HEAD'])).trim()}`,
};

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`npm install of ${name} gives a working chance-fair`, async ({ kiosk, openPhone }) => {
    const cwd = path.join(kiosk.data, 'project');
    mkdirSync(cwd);
    const source = sourceIn(cwd);
    writeFileSync(path.join(cwd, 'package.json'), '{}');
    // What npm tells its scripts would point the inner npm back at the checkout.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(
        ([key]) => !/^(npm_config_local_prefix|npm_package_|INIT_CWD)/.test(key),
      ),
    );
    const run = (program, ...args) =>
      execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
    run('npm', 'install', source);

    const bin = path.join(cwd, 'node_modules', '.bin', 'chance-fair');
    run(bin, ...'demo --data .. --players 4 --rounds 10 --seed 1'.split(' '));
    expect(run(bin, 'verify', '--data', '..')).toContain('Rounds settled again: 10.');

    await keepPhonesOnLoopback(kiosk);
    const stdio = ['ignore', 'pipe', 'ignore'];
    const opened = spawn(bin, ['--data', '..', '--windowed', '--phones'], { cwd, env, stdio });
    let printed = '';
    opened.stdout.on('data', (text) => (printed += text));
    const exited = once(opened, 'exit');
    try {
      await expect.poll(() => logOf(kiosk)).toContain('Opened ');
      // A search fails if any window closes while it looks, as one does during the launch.
      const findWindow = () => execFileSync('xdotool', ['search', '--name', '^Chance Fair$']);
      await expect(findWindow).toPass({ timeout: 30_000 });
      await expect.poll(() => printed).toContain('Phones join at ');
      const phone = await openPhone(/Phones join at (\S+)/.exec(printed)[1]);
      await expect(phone.button("I'm new")).toBeVisible();
    } finally {
      opened.kill();
    }
    expect(await exited).toEqual([0, null]);
  });
}
