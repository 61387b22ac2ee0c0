import type { Pulse } from '../../../main/contract/commands/computer';

const BEAT_EVERY_MS = 1000;

/** Main takes a page that stops sending these to have hung, and reloads it. */
export function startHeartbeat(): void {
  const { pulse } = window as unknown as { pulse: Pulse };
  pulse.beat();
  setInterval(() => pulse.beat(), BEAT_EVERY_MS);
}

/** A long press, a drag, a dropped file and the mouse's other buttons do nothing. */
export function blockGestures(): void {
  for (const type of ['contextmenu', 'dragstart', 'dragover', 'drop', 'auxclick']) {
    addEventListener(type, (event) => event.preventDefault());
  }
}

/** The cursor goes at a touch, and comes back when a mouse really moves. */
export function hideCursorUnderTouch(): void {
  const hide = (isHidden: boolean): unknown =>
    document.documentElement.classList.toggle('touched', isHidden);
  hide(navigator.maxTouchPoints > 0);
  addEventListener('pointerdown', ({ pointerType }) => hide(pointerType !== 'mouse'), true);
  addEventListener('pointermove', ({ pointerType, movementX, movementY }) => {
    if (pointerType === 'mouse' && (movementX !== 0 || movementY !== 0)) hide(false);
  });
}
