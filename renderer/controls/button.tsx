import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { playSound } from '../stage/sound';

export interface ButtonProps {
  onPress: () => unknown;
  /** `bare` has no look of its own. */
  look?: 'gold' | 'plain' | 'quiet' | 'danger' | 'bare';
  /** A second, smaller line that says what the button does. */
  detail?: ComponentChildren;
  label?: string;
  /** For a button that is on or off. */
  pressed?: boolean;
  disabled?: boolean;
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

/**
 * Follows one pointer of its own, because the browser sends no click while a second finger or a
 * palm rests anywhere on the screen. Two fingers on one button press it once.
 */
export function Button(props: ButtonProps): VNode {
  const { look = 'plain', detail, children, disabled } = props;
  const pointerId = useRef<number | null>(null);
  const press = (): void => {
    if (disabled) return;
    if (!props.silent) playSound('tap');
    props.onPress();
  };
  return (
    <button
      type="button"
      class={`${look === 'bare' ? '' : `button ${look}`} ${props.class ?? ''}`}
      style={props.style}
      aria-label={props.label}
      aria-pressed={props.pressed}
      disabled={disabled}
      onPointerDown={(event) => {
        pointerId.current = event.button === 0 && !disabled ? event.pointerId : null;
      }}
      onPointerUp={(event) => {
        if (event.pointerId !== pointerId.current) return;
        pointerId.current = null;
        if (isOver(event.currentTarget, event)) press();
      }}
      // Keeps the caret in a text field while our keyboard is tapped.
      onMouseDown={(event) => event.preventDefault()}
      // A click with no count comes from the keyboard or a screen reader.
      onClick={(event) => event.detail === 0 && press()}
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
