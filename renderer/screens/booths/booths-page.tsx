import type { VNode } from 'preact';

export function BoothsPage(): VNode | null {
  return null;
}
