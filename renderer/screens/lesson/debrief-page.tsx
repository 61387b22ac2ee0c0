import type { VNode } from 'preact';

export function DebriefPage(): VNode | null {
  return null;
}
