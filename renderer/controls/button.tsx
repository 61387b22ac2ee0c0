// The one button of every screen, made for fingers: it drops accidental second taps, works while a
// palm rests on the glass, and says why when it is greyed out.
import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { notify, retireRefusal } from '../link/notice';
import { playSound } from '../stage/sound';
import { useFittedWords } from './fit-words';
import { isMeant, SECOND_TAP_MS } from './second-tap';
import type { Tap } from './second-tap';

export interface ButtonProps {
  onPress: () => unknown;
  /** `bare` has no look of its own. */
  look?: 'gold' | 'plain' | 'quiet' | 'danger' | 'bare';
  /** A second, smaller line that says what the button does. */
  detail?: ComponentChildren;
  label?: string;
  /** For a button that is on or off. */
  pressed?: boolean;
  /** A sentence greys the button out too, and is shown to whoever taps it. */
  disabled?: boolean | string | null;
  /** Tapping it again at once is meant, as with a chip or a digit. Other second taps are dropped. */
  repeats?: boolean;
  /**
   * Whom or what it acts for, such as a seat and its hand. For a moment after that changes, the
   * button takes no taps, or if it `repeats`, no second tap.
   */
  owner?: Tap['owner'];
  silent?: boolean;
  class?: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** How far outside a button a finger may lift and still count, in screen pixels. */
const SLIP_PX = 12;

function isOver(element: Element, { clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x > left - SLIP_PX && x < right + SLIP_PX && y > top - SLIP_PX && y < bottom + SLIP_PX;
}

/** True for a moment after the owner changes, when a tap was aimed at what was there before. */
function useOwnerJustChanged(owner: Tap['owner']): boolean {
  const [settled, setSettled] = useState<Tap['owner']>(undefined);
  useLayoutEffect(() => {
    if (owner === settled) return undefined;
    const timer = setTimeout(() => setSettled(owner), SECOND_TAP_MS);
    return () => clearTimeout(timer);
  }, [owner]);
  return owner !== undefined && owner !== settled;
}

/**
 * Follows one pointer of its own, because the browser sends no click while a second finger or a
 * palm rests anywhere on the screen. Two fingers on one button press it once.
 */
export function Button(props: ButtonProps): VNode {
  const { look = 'plain', detail, children, disabled, repeats, owner } = props;
  const finger = useRef<{ pointerId: number; downMs: number; owner: Tap['owner'] } | null>(null);
  const isBusy = useRef(false);
  const element = useFittedWords(look !== 'bare');
  const ownerJustChanged = useOwnerJustChanged(repeats ? undefined : owner);
  const whyNot = typeof disabled === 'string' && disabled;
  const takesTaps = disabled !== true && !ownerJustChanged;

  const press = (tap: Tap): void => {
    if (!takesTaps || !isMeant({ ...tap, repeats, owner }) || isBusy.current) return;
    if (whyNot) return notify(whyNot, 'why-not');
    retireRefusal();
    if (!props.silent) playSound('tap');
    const work = props.onPress();
    if (repeats || !(work instanceof Promise)) return;
    // However slow the answer, one tap is still one request.
    isBusy.current = true;
    void work.finally(() => (isBusy.current = false));
  };
  return (
    <button
      ref={element}
      type="button"
      class={`${look === 'bare' ? '' : `button ${look}`} ${whyNot ? 'greyed' : ''} ${props.class ?? ''}`}
      style={props.style}
      aria-label={props.label}
      aria-pressed={props.pressed}
      disabled={disabled === true}
      aria-disabled={!!whyNot || ownerJustChanged || undefined}
      aria-description={whyNot || undefined}
      onPointerDown={({ button, pointerId, timeStamp }) => {
        finger.current = button === 0 && takesTaps ? { pointerId, downMs: timeStamp, owner } : null;
      }}
      onPointerUp={(event) => {
        const down = finger.current;
        if (event.pointerId !== down?.pointerId) return;
        finger.current = null;
        const { currentTarget: control, clientX: x, clientY: y, timeStamp: upMs } = event;
        if (down.owner !== owner || !isOver(control, event)) return;
        press({ control, point: { x, y }, downMs: down.downMs, upMs });
      }}
      // Keeps the caret in a text field while our keyboard is tapped.
      onMouseDown={(event) => event.preventDefault()}
      // A click with no count comes from the keyboard or a screen reader.
      onClick={({ detail, currentTarget: control, timeStamp }) =>
        detail === 0 && press({ control, point: null, downMs: timeStamp, upMs: timeStamp })
      }
    >
      {detail === undefined ? (
        children
      ) : (
        <span class="two-lines">
          <span>{children}</span> <small>{detail}</small>
        </span>
      )}
    </button>
  );
}
