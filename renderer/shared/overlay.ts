import { signal } from '@preact/signals';
import type { VNode } from 'preact';

/** The one dialog that lies over the public screens. It outlives a change of screen beneath it. */
export const overlay = signal<VNode | null>(null);

export function openOverlay(dialog: VNode): void {
  overlay.value = dialog;
}

export function closeOverlay(): void {
  overlay.value = null;
}
