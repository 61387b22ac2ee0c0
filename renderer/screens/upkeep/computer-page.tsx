import type { VNode } from 'preact';

export function ComputerPage(): VNode | null {
  return null;
}
