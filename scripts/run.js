// Every npm script starts here, so that each does its own set-up on a fresh clone.
import path from 'node:path';
import { ensureBuild } from './setup/build.js';
import { ensureDependencies } from './setup/dependencies.js';
import { electron, kioskCommand, run, runCommandLine, runOnElectronsNode } from './setup/launch.js';
import { explainingSetupErrors, root, toolScript } from './setup/shell.js';
import { ensurePrograms } from './setup/system-packages.js';

const TEST_PROGRAMS = {
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
  xdotool: 'xdotool',
  openbox: 'openbox',
  xprop: 'x11-utils',
  xev: 'x11-utils',
  setxkbmap: 'x11-xkb-utils',
  pdftoppm: 'poppler-utils',
};
/** Otherwise a test's windows would open on the developer's own desktop. */
const NO_WAYLAND = { XDG_SESSION_TYPE: 'x11', WAYLAND_DISPLAY: undefined };
/** npm moves to the checkout; a file named on the command line is relative to where it was typed. */
const callerFolder = process.env.INIT_CWD ?? process.cwd();

const runTool = (script, args) => run(process.execPath, [script, ...args]);

function runPlaywright(args, moreEnv = {}) {
  // The browser that stands in for a phone.
  ensurePrograms({ ...TEST_PROGRAMS, ...(process.env.CHROMIUM ? {} : { chromium: 'chromium' }) });
  ensureBuild();
  const env = { ...moreEnv, CHANCE_FAIR_ELECTRON: electron().binary };
  const command = [toolScript('@playwright/test', 'playwright'), 'test', ...args];
  if (process.platform !== 'linux') return run(process.execPath, command, { env });
  // A little over 4K, since Chromium shrinks a window that would exactly fill its display.
  // Left to reset when its last window closes, the display would refuse an app that is starting.
  const display = ['-a', '-s', '-screen 0 3850x2170x24 -noreset'];
  return run('xvfb-run', [...display, process.execPath, ...command], {
    env: { ...env, ...NO_WAYLAND },
  });
}

const tasks = {
  async start(args) {
    ensureBuild();
    await run(...kioskCommand(args), { cwd: callerFolder });
  },
  build: () => ensureBuild(),
  async dev(args) {
    const { develop } = await import('./develop.js');
    await develop(['--data', path.join(root, '.dev-data'), ...args], callerFolder);
  },
  async cli(args) {
    // With no command it opens the kiosk, which needs every part.
    const hasCommand = args.some((word, at) => word[0] !== '-' && args[at - 1] !== '--data');
    ensureBuild(hasCommand ? ['main'] : undefined);
    await runCommandLine(args, callerFolder);
  },
  async unit(args) {
    ensurePrograms(TEST_PROGRAMS);
    ensureBuild(['main']);
    await runOnElectronsNode(toolScript('vitest'), ['run', ...args]);
  },
  e2e: (args) => runPlaywright(['--project=journeys', ...args]),
  // A test with @slow in its name is left to `test:all`, so that this ends within twelve minutes.
  async test() {
    await tasks.unit(['--testNamePattern=^(?!.*@slow)']);
    await tasks.e2e(['--grep-invert=@slow']);
  },
  async all() {
    await tasks.unit([]);
    await tasks.e2e([]);
  },
  long(args) {
    ensurePrograms({ WebKitWebDriver: 'webkit2gtk-driver' });
    return runPlaywright(['--config=test/long/playwright.config.ts', ...args]);
  },
  async kills(args) {
    ensureBuild(['kills']);
    await runOnElectronsNode(path.join(root, 'dist/kills/kill-run.js'), args);
  },
  screens: (args) =>
    runPlaywright(['--project=journeys', '--timeout=900000', ...args], {
      SCREENS: process.env.SCREENS ?? path.join(root, 'screens'),
    }),
  screensInGerman(args) {
    Object.assign(process.env, { SCREEN_LANGUAGE: 'de', SCREEN_SIZES: '1024x768' });
    return tasks.screens(args);
  },
  bench: (args) => runPlaywright(['--project=bench', '--workers=1', ...args]),
  messages: (args) => runTool(toolScript('@lingui/cli', 'lingui'), ['extract', '--clean', ...args]),
  checkMessages: (args) => runTool(path.join(root, 'scripts/check-messages.js'), args),
  async check() {
    await runTool(toolScript('prettier'), ['--check', '--log-level', 'warn', '.']);
    await runTool(toolScript('eslint'), ['.']);
    await runTool(toolScript('typescript', 'tsc'), []);
    await runTool(toolScript('knip'), []);
    await tasks.checkMessages([]);
  },
  async dist(args) {
    ensureBuild();
    const { packageApp } = await import('./package-app.js');
    await packageApp(electron(), args);
  },
};

await explainingSetupErrors(() => {
  const [task, ...args] = process.argv.slice(2);
  ensureDependencies();
  return tasks[task](args);
});
