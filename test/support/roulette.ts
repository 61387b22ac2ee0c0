import { anchorOf } from '../../renderer/games/roulette/layout-geometry';

/** Where in the window each spot of the layout is, by its id. */
export async function spotsOnScreen(kiosk) {
  // The layout asks for its spots once it is drawn. Replies come in order, so it has them by ours.
  await kiosk.page.locator('.layout-surface').waitFor();
  await kiosk.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  const { result } = await kiosk.request('spots');
  const origin = await kiosk.onScreen({ x: 0, y: 0 });
  const unit = (await kiosk.onScreen({ x: 1, y: 0 })).x - origin.x;
  const inWindow = ({ x, y }) => ({ x: origin.x + x * unit, y: origin.y + y * unit });
  return Object.fromEntries(result.map((spot) => [spot.id, inWindow(anchorOf(spot))]));
}
