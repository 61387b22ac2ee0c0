import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { shownLocale } from '../link/locale';
import { stageScale } from '../stage/size';

interface PictureProps {
  /** Called again only when the scale or the locale changes; give the element a key to repaint it. */
  paint: (scale: number) => HTMLCanvasElement;
  zoom?: number;
  class?: string;
}

/** A piece's art in the DOM, such as a chip on a button. */
export function Picture({ paint, zoom = 1, class: kind = '' }: PictureProps): VNode {
  const holder = useRef<HTMLSpanElement>(null);
  const scale = stageScale.value;
  useLayoutEffect(() => {
    const canvas = paint(scale * zoom);
    canvas.style.width = `${canvas.width / scale}px`;
    holder.current?.replaceChildren(canvas);
  }, [scale, zoom, shownLocale.value]);
  return <span ref={holder} class={`picture ${kind}`} aria-hidden="true" />;
}
