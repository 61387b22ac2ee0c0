import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { expect } from './kiosk';

/** A home folder with Documents and Desktop, inside the kiosk's own temporary folder. */
export function homeFor(kiosk) {
  const home = path.join(kiosk.data, 'home');
  const [documents, desktop] = ['Documents', 'Desktop'].map((name) => path.join(home, name));
  for (const folder of [documents, desktop]) mkdirSync(folder, { recursive: true });
  const env = { HOME: home, USERPROFILE: home, XDG_CONFIG_HOME: path.join(home, '.config') };
  return { documents, desktop, env };
}

export async function turnTo(kiosk, page) {
  await kiosk.tap(
    kiosk.button(page, kiosk.page.getByRole('navigation', { name: "Organiser's desk" })),
  );
  await expect(kiosk.page.getByRole('main', { name: page })).toBeVisible();
}

/** Taps a button within a named group, such as a setting's. */
export function choose(kiosk, group, name) {
  return kiosk.tap(kiosk.button(name, kiosk.page.getByRole('group', { name: group, exact: true })));
}

/** From the folder browser, and gives the path of the file that was saved. */
export async function saveIn(kiosk, place, ending) {
  await kiosk.tap(kiosk.button(place, kiosk.page.getByRole('navigation', { name: 'Places' })));
  await expect(kiosk.page.locator('.file-browser-path')).toContainText(place);
  await kiosk.tap('Save here');
  const saved = kiosk.page.getByText(new RegExp(`^Saved .*${ending}$`));
  return (await saved.textContent()).slice('Saved '.length);
}
