// A second tap on the same place must never do a second, different thing. By then the screen has
// moved on, so main cannot tell it from a first tap: only the controls can.

/** Longer than a double tap's gap, and shorter than it takes to read a card and choose again. */
export const SECOND_TAP_MS = 450;
/** How far the finger of a double tap may wander, in screen pixels. */
const WANDER_PX = 24;

export interface Tap {
  control: Element;
  /** Null for a key press. */
  point: { x: number; y: number } | null;
  /** When the finger came down and lifted, by the events' own clock, which lag cannot stretch. */
  downMs: number;
  upMs: number;
  /** Whether tapping the control again and again is meant, as with a chip or a digit. */
  repeats?: boolean;
  /** Whom or what the control acts for just now. */
  owner?: string | number | null;
}

/** Several people tap at once, so each recent tap is kept with the place that its control had. */
let recent: { tap: Tap; place: DOMRect; lastMs: number }[] = [];

function isAtPlaceOf({ control, point }: Tap, { tap, place }: (typeof recent)[number]): boolean {
  if (!point || !tap.point) return control === tap.control;
  const { x, y } = point;
  if (x >= place.left && x <= place.right && y >= place.top && y <= place.bottom) return true;
  // While the first control is still there, a tap beside it is for its neighbour.
  const isGone = !tap.control.isConnected || tap.control.closest('[inert]') !== null;
  return isGone && Math.hypot(x - tap.point.x, y - tap.point.y) <= WANDER_PX;
}

/** Notes a tap, and says whether to act on it. */
export function isMeant(tap: Tap): boolean {
  recent = recent.filter(({ lastMs }) => tap.downMs - lastMs < SECOND_TAP_MS);
  const first = recent.findLast((earlier) => isAtPlaceOf(tap, earlier));
  const isRepeat =
    tap.repeats && first?.tap.control === tap.control && first.tap.owner === tap.owner;
  if (first && !isRepeat) {
    // So that the third tap of a flurry is dropped too.
    first.lastMs = tap.upMs;
    return false;
  }
  recent.push({ tap, place: tap.control.getBoundingClientRect(), lastMs: tap.upMs });
  return true;
}
