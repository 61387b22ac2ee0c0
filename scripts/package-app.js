// Builds this system's packages into release/, or those named: `npm run dist -- dir tar.gz`.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build, Platform } from 'electron-builder';
import { FALLBACK_VERSION } from './setup/electron-fallback.js';
import { pathOf, root, say, SetupError } from './setup/shell.js';
import { ensurePrograms } from './setup/system-packages.js';

/** Without GitHub there is neither the official Electron, nor the tools for other formats. */
function fallbackConfig(binary, targets) {
  if (targets.includes('tar.gz')) {
    ensurePrograms({ '7zz': '7zip' });
    process.env.ELECTRON_BUILDER_7ZIP_PATH = pathOf('7zz');
    // The default level takes minutes.
    process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
  }
  if (targets.includes('deb')) {
    ensurePrograms({ 'dpkg-deb': 'dpkg' });
    process.env.CUSTOM_FPM_PATH = path.join(root, 'scripts', 'fpm-stand-in.js');
  }
  say('this build is for trying out: make releases where the official Electron can be fetched');
  return { electronDist: path.dirname(binary), electronVersion: FALLBACK_VERSION };
}

function defaultTargets(isOfficial, homepage) {
  if (!isOfficial) return homepage ? ['deb', 'tar.gz'] : ['tar.gz'];
  if (process.platform !== 'linux' || homepage) return [];
  say('leaving out the deb, which needs --homepage URL');
  return ['AppImage', 'tar.gz'];
}

export async function packageApp({ binary, isOfficial }, args) {
  const options = { out: { type: 'string' }, homepage: { type: 'string' } };
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const { out = 'release', homepage } = values;
    const targets = positionals.length > 0 ? positionals : defaultTargets(isOfficial, homepage);
    await build({
      projectDir: root,
      publish: 'never',
      targets: targets.length > 0 ? Platform.current().createTarget(targets) : undefined,
      config: {
        directories: { output: out },
        ...(homepage && { extraMetadata: { homepage } }),
        ...(!isOfficial && fallbackConfig(binary, targets)),
      },
    });
  } catch (error) {
    throw new SetupError(`Packaging failed: ${error.message}`);
  }
}
