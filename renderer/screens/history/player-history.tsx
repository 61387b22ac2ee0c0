import type { VNode } from 'preact';

export function PlayerHistory(props: { playerId: number; onClose: () => void }): VNode | null {
  void props;
  return null;
}
