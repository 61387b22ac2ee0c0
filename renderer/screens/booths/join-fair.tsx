import type { VNode } from 'preact';

export function JoinFairButton(): VNode | null {
  return null;
}
