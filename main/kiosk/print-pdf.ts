import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { app, BrowserWindow } from 'electron';

/** The countries whose printers hold Letter paper. */
const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE', 'CR', 'GT', 'PR'];

export async function printPdf(html: string): Promise<Uint8Array> {
  await app.whenReady();
  const folder = await mkdtemp(path.join(os.tmpdir(), 'chance-fair-'));
  // Without a display, printing crashes unless the window is offscreen.
  const webPreferences = { offscreen: true, javascript: false, partition: 'printing' };
  const window = new BrowserWindow({ show: false, webPreferences });
  try {
    const page = path.join(folder, 'page.html');
    await writeFile(page, html);
    await window.loadFile(page);
    return await window.webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      preferCSSPageSize: true,
      printBackground: true,
    });
  } finally {
    window.destroy();
    await rm(folder, { recursive: true, force: true });
  }
}
