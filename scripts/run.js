// Every npm script starts here, so that each does its own set-up on a fresh clone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { ensureBuild } from './setup/build.js';
import { ensureDependencies } from './setup/dependencies.js';
import { ensureElectron } from './setup/electron.js';
import { isRoot, root, say, SetupError, toolScript } from './setup/shell.js';
import { ensurePrograms } from './setup/system-packages.js';

const TEST_PROGRAMS = {
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
  xdotool: 'xdotool',
  openbox: 'openbox',
  pdftoppm: 'poppler-utils',
};
/** npm moves to the checkout; a file named on the command line is relative to where it was typed. */
const callerFolder = process.env.INIT_CWD ?? process.cwd();

let foundElectron;
const electron = () => (foundElectron ??= ensureElectron());

async function run(program, args, { env = {}, cwd = root } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
  const forward = (signal) => child.kill(signal);
  process.on('SIGTERM', forward).on('SIGINT', forward);
  const [status] = await once(child, 'exit');
  process.off('SIGTERM', forward).off('SIGINT', forward);
  if (status !== 0) process.exit(status ?? 1);
}

const runTool = (script, args) => run(process.execPath, [script, ...args]);

/** Node 20 has no SQLite, so tests and commands run on the Node inside Electron. */
function runOnElectronsNode(script, args, cwd = root) {
  const env = { ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' };
  return run(electron().binary, [script, ...args], { env, cwd });
}

function openKiosk(args) {
  const sandbox = isRoot ? ['--no-sandbox'] : [];
  return run(electron().binary, [root, ...sandbox, ...args], { cwd: callerFolder });
}

function runPlaywright(args) {
  ensurePrograms(TEST_PROGRAMS);
  ensureBuild();
  const env = { CHANCE_FAIR_ELECTRON: electron().binary };
  const command = [toolScript('@playwright/test', 'playwright'), 'test', ...args];
  if (process.platform !== 'linux') return run(process.execPath, command, { env });
  const display = ['-a', '-s', '-screen 0 3840x2160x24'];
  return run('xvfb-run', [...display, process.execPath, ...command], { env });
}

const tasks = {
  async start(args) {
    ensureBuild();
    await openKiosk(args);
  },
  async dev(args) {
    ensureBuild();
    const watch = [toolScript('vite'), 'build', '--mode', 'renderer', '--watch'];
    const watcher = spawn(process.execPath, watch, { cwd: root, stdio: 'inherit' });
    process.on('exit', () => watcher.kill());
    await openKiosk(['--windowed', '--watch', '--data', path.join(root, '.dev-data'), ...args]);
    process.exit();
  },
  async cli(args) {
    ensureBuild(['main']);
    await runOnElectronsNode(path.join(root, 'dist/main/cli.js'), args, callerFolder);
  },
  async unit(args) {
    ensurePrograms(TEST_PROGRAMS);
    ensureBuild(['main']);
    await runOnElectronsNode(toolScript('vitest'), ['run', ...args]);
  },
  e2e: (args) => runPlaywright(['--project=journeys', ...args]),
  async test() {
    await tasks.unit([]);
    await tasks.e2e([]);
  },
  long: (args) => runPlaywright(['--config=test/long/playwright.config.ts', ...args]),
  async kills(args) {
    ensureBuild(['kills']);
    await runOnElectronsNode(path.join(root, 'dist/kills/kill-run.js'), args);
  },
  bench: (args) => runPlaywright(['--project=bench', '--workers=1', ...args]),
  async check() {
    await runTool(toolScript('prettier'), ['--check', '--log-level', 'warn', '.']);
    await runTool(toolScript('eslint'), ['.']);
    await runTool(toolScript('typescript', 'tsc'), []);
  },
  async dist(args) {
    ensureBuild();
    const { packageApp } = await import('./package-app.js');
    await packageApp(electron(), args);
  },
};

try {
  const [task, ...args] = process.argv.slice(2);
  ensureDependencies();
  await tasks[task](args);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  say(error.message);
  process.exit(1);
}
