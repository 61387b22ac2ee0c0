import { computed, signal } from '@preact/signals';
import type { LinkView } from '../../../main/contract/booths';
import { ask, onPush } from '../../link/booth';

export const linkView = signal<LinkView | null>(null);

/** Why a joined computer has no link. Null while it has one, and on a computer that has not joined. */
export const cutOff = computed(() => {
  const state = linkView.value?.joined?.state;
  return state && state !== 'connected' ? state : null;
});

export async function refreshLink(): Promise<void> {
  const reply = await ask('link', {});
  if (reply.ok) linkView.value = reply.result;
}

onPush((push) => {
  if (push.topic === 'link') linkView.value = push.link;
});
// Asked before the first view, so that a leaderboard never shows a table for a moment.
void refreshLink();
