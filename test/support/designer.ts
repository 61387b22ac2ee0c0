// Works the designer by touch, on a kiosk or a phone.
import { expect } from '@playwright/test';

/** The innermost dialog. */
const top = ({ page }) => page.locator('[role=dialog]:not([inert] *)').last();

/** Types into the dialog that is asking, as a real keyboard or a phone's would. */
export async function answer(screen, text, action = 'Save') {
  await top(screen).getByRole('textbox').fill(text);
  await screen.tap(screen.button(new RegExp(`^${action}$`), top(screen)));
}

export async function rename(screen, label, text) {
  await screen.tap(new RegExp(`^${label}: `));
  await answer(screen, text);
}

export const group = ({ page }, name) => page.getByRole('group', { name, exact: true });

export async function step(screen, name, direction, times = 1) {
  for (let time = 0; time < times; time++)
    await screen.tap(screen.button(direction, group(screen, name)));
}

/** On the keypad that is open. */
export async function keyIn(screen, keys) {
  for (const key of keys)
    await screen.tap(top(screen).getByRole('button', { name: key, exact: true }));
  await screen.tap('OK');
}

/** From the designer's door. Gives the team's code. */
export async function startDesign(screen, from, team) {
  await screen.tap(from);
  await answer(screen, team, 'Start');
  const code = await screen.page.locator('.design-code').innerText();
  await screen.tap('We have written it down');
  return code;
}

/**
 * From a screen that offers "Design a game", to a game that is handed in and closed: one six-sided
 * die, a cost of $1, and the one bet "Play", whose prize "Winner" pays `prize` dollars for a six.
 * Gives the team's code.
 */
export async function designByTouch(screen, { name = 'Lucky six', team = 'Owls', prize = 5 } = {}) {
  await screen.tap('Design a game');
  const code = await startDesign(screen, 'Dice', team);
  await screen.tap('Prizes', 'Wins if');
  const faces = group(screen, 'Winning results');
  await screen.tap(screen.button('6', faces), screen.button('1', faces), 'Done');
  await screen.tap(screen.button('$1', group(screen, 'What Winner pays')));
  await keyIn(screen, String(prize));
  await screen.tap('Finish');
  await rename(screen, 'Name of the game', name);
  await screen.tap('Hand it in');
  await expect(top(screen)).toContainText('Handed in.');
  await screen.tap('Close');
  return code;
}

/** From a screen that offers "Our stall". Gives the stall's page. At the desk, tap "Results" instead. */
export async function openStallPage(screen, code) {
  await screen.tap(/^(Our stall|Design a game)/, 'We have a team code');
  await answer(screen, code, 'Open');
  await screen.tap('Results');
  return screen.page.locator('.design-report');
}
