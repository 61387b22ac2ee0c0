import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { createContext } from 'preact';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';

interface DialogProps {
  title: string;
  onClose?: () => void;
  class?: string;
  children: ComponentChildren;
}

/** While true, the dialogs inside are out of the way, but keep what was typed in them. */
export const PutAside = createContext(false);

/** How many dialogs cover the screen. */
export const openDialogCount = signal(0);

/** Makes all but the element unreachable, and returns the way to undo that. */
function isolate(element: Element): () => void {
  const others: HTMLElement[] = [];
  for (let node = element; node.parentElement && node.id !== 'screen'; node = node.parentElement) {
    for (const other of node.parentElement.children) {
      const staysLive = other === node || other.hasAttribute('data-over-dialogs');
      if (other instanceof HTMLElement && !staysLive && !other.inert) others.push(other);
    }
  }
  for (const other of others) other.inert = true;
  return () => others.forEach((other) => (other.inert = false));
}

/** Not the browser's modal dialog, which would escape the stage's scaling. */
export function Dialog({ title, onClose, children, class: kind = '' }: DialogProps): VNode {
  const veil = useRef<HTMLDivElement>(null);
  const isAside = useContext(PutAside);
  useLayoutEffect(() => {
    if (isAside) return undefined;
    const element = veil.current as HTMLDivElement;
    const opener = document.activeElement as HTMLElement | null;
    const release = isolate(element);
    if (!element.contains(opener)) element.querySelector('section')?.focus();
    openDialogCount.value++;
    return () => {
      openDialogCount.value--;
      release();
      opener?.focus();
    };
  }, [isAside]);
  return (
    <div
      class="veil"
      ref={veil}
      hidden={isAside}
      inert={isAside}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        onClose?.();
      }}
    >
      <section
        class={`dialog panel ${kind}`}
        role="dialog"
        aria-modal
        aria-label={title}
        tabIndex={-1}
      >
        <h2>{title}</h2>
        {children}
        {onClose && (
          <Button look="quiet" class="close" label={t`Close`} onPress={onClose}>
            <X size={36} />
          </Button>
        )}
      </section>
    </div>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => unknown;
  onClose: () => void;
  children: ComponentChildren;
}

export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): VNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose} class="confirm">
      <div class="lead">{children}</div>
      <div class="row">
        <Button onPress={onClose}>{t`Cancel`}</Button>
        <Button look="gold" onPress={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
