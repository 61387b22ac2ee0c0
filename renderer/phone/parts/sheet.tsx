// A phone's dialogs rise from the bottom, where the thumb is.
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from '../../controls/dialog';

/** The sheet that lies over the screen. */
export const sheet = signal<VNode | null>(null);

export function openSheet(next: VNode): void {
  sheet.value = next;
}

export function closeSheet(): void {
  sheet.value = null;
}

interface SheetProps {
  title: string;
  onClose?: () => void;
  /** It fills the screen, which keeps a text field clear of the keyboard. */
  isTall?: boolean;
  children: ComponentChildren;
}

export function Sheet({ title, onClose = closeSheet, isTall, children }: SheetProps): VNode {
  return (
    <Dialog title={title} onClose={onClose} class={isTall ? 'tall' : ''}>
      <div class="sheet-body" role="group" aria-label={title} tabIndex={0}>
        {children}
      </div>
    </Dialog>
  );
}
