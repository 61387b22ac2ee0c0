import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from '../support/kiosk';
import { dealAda, expectAdasHand, inWindow, kill } from '../support/kiosk-process';

const SOFTWARE_GL = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--ignore-gpu-blocklist',
];
const LIBRARIES = [
  'libEGL.so',
  'libGLESv2.so',
  'libvulkan.so.1',
  'libvk_swiftshader.so',
  'vk_swiftshader_icd.json',
];
const KIND = "document.getElementById('stage').getContext('2d') ? 'canvas' : 'webgl'";

/** The fallback Electron has no WebGL, so a copy borrows it from Debian's Chromium 150. */
function electronWithWebGl(cwd) {
  const electron = process.env.CHANCE_FAIR_ELECTRON;
  if (existsSync(path.join(path.dirname(electron), 'libGLESv2.so'))) return electron;
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const [version] = /150\.\S+/.exec(run('apt-cache', 'madison', 'chromium-common')) ?? [];
  test.skip(!version, 'It needs the official Electron, or chromium-common 150 from apt.');
  run('apt-get', 'download', `chromium-common=${version}`, 'libxnvctrl0');
  for (const archive of readdirSync(cwd)) run('dpkg', '-x', archive, 'debian');
  const filter = (file) => !/^lib(EGL|GLES|vulkan)/.test(path.basename(file));
  cpSync(path.dirname(electron), path.join(cwd, 'electron'), { recursive: true, filter });
  for (const name of LIBRARIES) {
    cpSync(path.join(cwd, 'debian/usr/lib/chromium', name), path.join(cwd, 'electron', name));
  }
  return path.join(cwd, 'electron', 'electron');
}

async function pictureOf(kiosk) {
  await kiosk.page.locator('main').first().waitFor({ state: 'attached' });
  await kiosk.page.evaluate(() => (document.getElementById('screen').hidden = true));
  await kiosk.page.waitForTimeout(3000);
  return PNG.sync.read(await kiosk.page.screenshot()).data;
}

function shareThatDiffers(one, other) {
  return one.filter((level, at) => Math.abs(level - other[at]) > 32).length / one.length;
}

test('WebGL draws what the canvas draws, and a lost GPU comes back to the same hand', async ({
  kiosk,
}) => {
  const work = mkdtempSync(path.join(os.tmpdir(), 'chance-fair-webgl-'));
  try {
    const executablePath = path.join(work, 'with-webgl');
    const script = `#!/bin/sh\nexec "${electronWithWebGl(work)}" "${path.resolve('.')}" "$@"\n`;
    writeFileSync(executablePath, script, { mode: 0o755 });
    await kiosk.launch({
      executablePath,
      env: { LD_LIBRARY_PATH: path.join(work, 'debian/usr/lib/x86_64-linux-gnu') },
      args: ['--windowed', ...SOFTWARE_GL],
    });
    // The stage turns down WebGL in software, which is all that there is here.
    await kiosk.page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
      };
    });
    await dealAda(kiosk);
    await kiosk.arrange();
    expect(await inWindow(kiosk, KIND)).toBe('webgl');
    await kiosk.capture('webgl');
    const byWebGl = await pictureOf(kiosk);

    for (const kind of ['webgl', 'canvas']) {
      const reloaded = kiosk.page.waitForEvent('load');
      await kill(kiosk, 'GPU');
      await reloaded;
      await expectAdasHand(kiosk);
      expect(await inWindow(kiosk, KIND)).toBe(kind);
      const share = shareThatDiffers(byWebGl, await pictureOf(kiosk));
      console.log(`After a loss, by ${kind}: ${(share * 100).toFixed(3)}% of levels differ.`);
      expect(share).toBeLessThan(0.002);
    }
    expect(
      shareThatDiffers(byWebGl, Buffer.alloc(byWebGl.length, byWebGl.subarray(0, 4))),
    ).toBeGreaterThan(0.1);
  } finally {
    await kiosk.kill();
    rmSync(work, { recursive: true, force: true });
  }
});
