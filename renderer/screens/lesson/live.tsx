import type { VNode } from 'preact';

/** Each fills a box of 1000 by 520, title included. Empty while there is nothing to show. */
export function useLiveSlides(): VNode[] {
  return [];
}
