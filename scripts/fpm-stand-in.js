#!/usr/bin/env node
// electron-builder makes a deb with fpm, which it downloads from GitHub. Where that is out of
// reach, this takes the same arguments and has dpkg-deb do the work.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';

const text = { type: 'string' };
const TEXTS = `architecture after-install after-remove description version package name maintainer
  vendor url category deb-priority deb-compression license iteration log`.split(/\s+/);
const { values: given, positionals: mappings } = parseArgs({
  allowPositionals: true,
  options: {
    ...Object.fromEntries(TEXTS.map((name) => [name, text])),
    source: { ...text, short: 's' },
    target: { ...text, short: 't' },
    depends: { ...text, short: 'd', multiple: true },
    'deb-recommends': { ...text, multiple: true },
    force: { type: 'boolean' },
  },
});

function controlFile(tree) {
  const fields = {
    Package: given.name,
    Version: [given.version, given.iteration].filter(Boolean).join('-'),
    Architecture: given.architecture,
    Maintainer: given.maintainer,
    'Installed-Size': parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' })),
    Depends: given.depends?.join(', '),
    Recommends: given['deb-recommends']?.join(', '),
    Section: given.category,
    Priority: given['deb-priority'],
    Homepage: given.url,
    Description: given.description,
  };
  return Object.entries(fields)
    .map(([name, value]) => (value ? `${name}: ${value}\n` : ''))
    .join('');
}

const tree = fs.mkdtempSync(path.join(os.tmpdir(), 'chance-fair-deb-'));
try {
  for (const mapping of mappings) {
    const split = mapping.lastIndexOf('=/');
    const [from, to] = [mapping.slice(0, split), mapping.slice(split + 1)];
    fs.cpSync(from, path.join(tree, to), { recursive: true, verbatimSymlinks: true });
  }
  const control = (name) => path.join(tree, 'DEBIAN', name);
  fs.mkdirSync(control(''));
  fs.writeFileSync(control('control'), controlFile(tree));
  fs.writeFileSync(control('postinst'), fs.readFileSync(given['after-install']), { mode: 0o755 });
  fs.writeFileSync(control('postrm'), fs.readFileSync(given['after-remove']), { mode: 0o755 });
  execFileSync('chmod', ['-R', 'a+rX,go-w', tree]);
  // The usual compression takes minutes.
  const quickly = ['-Zgzip', '-z1'];
  execFileSync('dpkg-deb', ['--root-owner-group', ...quickly, '--build', tree, given.package]);
} finally {
  fs.rmSync(tree, { recursive: true, force: true });
}
