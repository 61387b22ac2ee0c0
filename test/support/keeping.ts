// What a test leaves for people to look at, if SCREENS names a folder.
import { cpSync } from 'node:fs';
import path from 'node:path';

/** At the page's present size, once `settleMs` have let its motion end. */
export async function keepPicture(page, name, settleMs = 800) {
  if (!process.env.SCREENS) return;
  await page.waitForTimeout(settleMs);
  await page.screenshot({ path: path.join(process.env.SCREENS, `${name}.png`) });
}

export function keepFile(file) {
  if (process.env.SCREENS) cpSync(file, path.join(process.env.SCREENS, path.basename(file)));
}
