import { expect } from './kiosk';

const GAPS_MS = [100, 225, 350];

/** What a tap can change: the fair as main has it, and what is open, chosen or typed on the screen. */
async function stateOf(kiosk) {
  const { fair, staff, table } = await kiosk.view();
  const screen = await kiosk.page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const marks = 'main[aria-label], [role=dialog], input, output, .pin-dots, [aria-pressed=true]';
    return [...document.querySelectorAll(marks)].map(
      (element) => element.value || element.ariaLabel || element.textContent,
    );
  });
  const [entries] = await kiosk.query(
    'SELECT (SELECT count(*) FROM transfers) AS transfers, (SELECT count(*) FROM journal) AS journal',
  );
  return { screen, entries, staff, state: fair.state, table: { ...table, countdowns: null } };
}

/**
 * Gives a function that taps a button twice, and fails if the second tap does anything. It sends
 * the second only once `hasWorked` passes, which is the worst case, and stamps it with the time at
 * which a finger would have made it, so a busy machine cannot stretch the gap.
 */
export function doubleTapper(kiosk) {
  let count = 0;
  const tapAt = async (point, ms) => {
    const timestamp = ms / 1000;
    await kiosk.cdp.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await kiosk.cdp.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
  };
  return async (target, hasWorked, gapMs = GAPS_MS[count++ % GAPS_MS.length]) => {
    const button =
      typeof target === 'string' || target instanceof RegExp ? kiosk.button(target) : target;
    const point = await kiosk.aimAt(button);
    const firstMs = Date.now();
    await tapAt(point, firstMs);
    await (typeof hasWorked === 'function' ? hasWorked() : expect(hasWorked).toBeVisible());
    // A button that has changed hands takes no taps for a moment, which would hide a fault here.
    await expect(kiosk.page.locator('[aria-disabled]:not(.greyed)')).toHaveCount(0);
    const before = await stateOf(kiosk);
    await tapAt(point, firstMs + gapMs);
    kiosk.noteTap(firstMs + gapMs);
    expect(await stateOf(kiosk), `${target}, again after ${gapMs} ms`).toEqual(before);
  };
}
