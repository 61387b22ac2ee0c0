import type { VNode } from 'preact';

export function stationScreen(): VNode | null {
  return null;
}
