import type { VNode } from 'preact';

export function Upkeep(): VNode | null {
  return null;
}
