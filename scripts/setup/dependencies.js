import { existsSync } from 'node:fs';
import path from 'node:path';
import { readJson, root, runStep, say } from './shell.js';

function isInstalled([name, version]) {
  const manifest = path.join(root, 'node_modules', name, 'package.json');
  return existsSync(manifest) && readJson(manifest).version === version;
}

export function ensureDependencies() {
  const { devDependencies } = readJson(path.join(root, 'package.json'));
  if (Object.entries(devDependencies).every(isInstalled)) return;
  say('installing dependencies');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'];
  runStep('npm', args, { shell: process.platform === 'win32' });
}
