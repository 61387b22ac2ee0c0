import type { VNode } from 'preact';

export function LuckStory({ playerId }: { playerId: number }): VNode | null {
  void playerId;
  return null;
}
