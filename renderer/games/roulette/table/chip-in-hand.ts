// In roulette a chip is picked up first, and then put on the layout.
import { signal } from '@preact/signals';
import { view } from '../../../link/booth';
import type { Point } from '../../../pieces/plane';
import { heldChip } from '../../../pieces/tray';
import { stagePoint } from '../../../stage/stage';
import { ownerOf } from '../../../table/controls-holder';
import type { Sitter } from '../../../table/controls-holder';

/** A chip on its way to the layout. Whose it is was settled when it was picked up. */
export interface HeldChip {
  sitter: Sitter;
  cents: number;
  revision: number;
}

export interface Finger {
  /** Null for a finger that came down on the layout and could be anyone's. */
  chip: HeldChip | null;
  from: 'place' | 'layout';
  point: Point;
}

const picked = signal<Record<number, { owner: string; cents: number }>>({});

/** The fingers that are aiming, by pointer id. */
export const fingers = signal<ReadonlyMap<number, Finger>>(new Map());
/** The chip that was picked up by keyboard, and the button to go back to. */
export const keyboardChip = signal<{ chip: HeldChip; button: HTMLElement } | null>(null);

export function chipInHand(sitter: Sitter): HeldChip {
  const last = picked.value[sitter.index];
  const cents = heldChip(last?.owner === ownerOf(sitter) ? last.cents : undefined);
  return { sitter, cents, revision: view().table.revision };
}

export function pickUp(sitter: Sitter, cents: number): HeldChip {
  picked.value = { ...picked.value, [sitter.index]: { owner: ownerOf(sitter), cents } };
  return chipInHand(sitter);
}

/** False once the round has started, or the seat has changed hands, with the chip still in the air. */
export function isStillHeld({ sitter, revision }: HeldChip): boolean {
  const { table } = view();
  const seat = table.seats[sitter.index];
  return table.revision === revision && seat?.playerId === sitter.seat.playerId;
}

export function startAiming(
  event: PointerEvent,
  from: Finger['from'],
  chip: HeldChip | null,
): void {
  // Of fingers that came down on the layout the newest aims, so that a resting palm places nothing.
  const others = [...fingers.value].filter(([, each]) => from === 'place' || each.from === 'place');
  fingers.value = new Map(others).set(event.pointerId, { chip, from, point: stagePoint(event) });
}

export function moveFinger(event: PointerEvent): void {
  const finger = fingers.value.get(event.pointerId);
  if (!finger) return;
  const moved = { ...finger, point: stagePoint(event) };
  fingers.value = new Map(fingers.value).set(event.pointerId, moved);
}

export function liftFinger({ pointerId }: PointerEvent): Finger | undefined {
  const finger = fingers.value.get(pointerId);
  if (finger) fingers.value = new Map([...fingers.value].filter(([id]) => id !== pointerId));
  return finger;
}
