// A phone's dialogs rise from the bottom, where the thumb is, and Back closes them.
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Dialog } from '../../controls/dialog';

/** The sheet that lies over the screen. */
export const sheet = signal<VNode | null>(null);

export function openSheet(next: VNode): void {
  sheet.value = next;
}

export function closeSheet(): void {
  sheet.value = null;
}

/** Innermost last. */
const closers: { current: () => void }[] = [];

/** Keeps one spare entry in the tab's history, for Back to use up instead of leaving the page. */
function addSpareEntry(): void {
  if (!(history.state as { isSpare?: true } | null)?.isSpare)
    history.pushState({ ...history.state, isSpare: true }, '');
}

addEventListener('popstate', () => {
  if (closers.length > 1) addSpareEntry();
  closers.at(-1)?.current();
});

interface SheetProps {
  title: string;
  onClose?: () => void;
  /** It fills the screen, which keeps a text field clear of the keyboard. */
  isTall?: boolean;
  children: ComponentChildren;
}

export function Sheet({ title, onClose = closeSheet, isTall, children }: SheetProps): VNode {
  const closer = useRef(onClose);
  closer.current = onClose;
  useEffect(() => {
    addSpareEntry();
    closers.push(closer);
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, []);
  return (
    <Dialog title={title} onClose={onClose} class={isTall ? 'tall' : ''}>
      <div class="sheet-body" role="group" aria-label={title} tabIndex={0}>
        {children}
      </div>
    </Dialog>
  );
}
