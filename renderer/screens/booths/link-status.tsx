import type { VNode } from 'preact';

export function LinkStatus(): VNode | null {
  return null;
}
