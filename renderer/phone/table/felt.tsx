// The two parts of any table on a phone: the felt, which is a window onto the canvas, and the dock
// of buttons under the thumb.
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isAnimating } from '../../link/booth';
import type { Box, Point } from '../../pieces/plane';
import { CheerBanner } from '../../table/cheer';

/** A stage unit is a sixteenth of a rem, so the canvas grows with the text. */
const UNITS_IN_REM = 16;

export function pixelsInUnit(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / UNITS_IN_REM;
}

const rem = (units: number): string => `${units / UNITS_IN_REM}rem`;

export function pointInRem({ x, y }: Point): { left: string; top: string } {
  return { left: rem(x), top: rem(y) };
}

export function boxInRem(box: Box): Record<string, string> {
  return { ...pointInRem(box), width: rem(box.width), height: rem(box.height) };
}

/** On whole device pixels, so that the felt's picture is copied and not resampled in each frame. */
function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  const units = (pixels: number): number =>
    Math.round(pixels * devicePixelRatio) / devicePixelRatio / pixelsInUnit();
  return { x: units(x), y: units(y), width: units(width), height: units(height) };
}

/** Its child is given the felt's place on the stage. That holds still while a round is being shown. */
export function Felt({ label, children }: { label: string; children: (box: Box) => VNode }): VNode {
  const element = useRef<HTMLElement>(null);
  const [box, setBox] = useState<Box | null>(null);
  const isHeld = isAnimating.value && box !== null;
  useLayoutEffect(() => {
    const felt = element.current;
    if (isHeld || !felt) return undefined;
    const measure = (): void => {
      const now = boxOf(felt);
      setBox((old) => (JSON.stringify(old) === JSON.stringify(now) ? old : now));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(felt);
    measure();
    return () => observer.disconnect();
  }, [isHeld]);
  return (
    <main class="felt" aria-label={label} ref={element}>
      {box && children(box)}
      <CheerBanner />
    </main>
  );
}

/** It has the same height whatever it holds, so the felt never moves. */
export function Dock(props: { class?: string; children: ComponentChildren }): VNode {
  return (
    <section class={`dock ${props.class ?? ''}`} aria-label={t`Controls`}>
      {props.children}
    </section>
  );
}
