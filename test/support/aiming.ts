import { expect } from '@playwright/test';

/** Runs in the page. Null unless there is one match, and it is enabled, in reach and still. */
async function boxIfReady([element, another]) {
  if (!element || another) return null;
  const before = JSON.stringify(element.getBoundingClientRect());
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const box = element.getBoundingClientRect();
  const { x, y, width, height } = box;
  const isReady =
    JSON.stringify(box) === before &&
    !element.closest(':disabled, [aria-disabled="true"]') &&
    element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return isReady ? { x, y, width, height } : null;
}

/**
 * Taps are most of a journey's cost, so a kiosk's control that is already there takes one call, not
 * three. At that pace a phone's taps would overtake its replies.
 */
export async function boxToTap(target, isOnKiosk) {
  const box = isOnKiosk && (await target.evaluateAll(boxIfReady).catch(() => null));
  if (box) return box;
  await expect(target).toBeEnabled();
  await target.scrollIntoViewIfNeeded();
  return target.boundingBox();
}
