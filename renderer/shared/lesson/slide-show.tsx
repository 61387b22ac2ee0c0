// The lessons' slides over the whole screen. They outlive the desk, which locks itself while a
// teacher talks, and they hold nothing that the class may not see.
import './lesson.css';
import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SLIDE_KEYS } from '../../../main/contract/lesson/pages';
import type { SlideDeck } from '../../../main/contract/lesson/pages';
import { Dialog } from '../../controls/dialog';

export const projectedDeck = signal<SlideDeck | null>(null);

function Slides({ deck: { css, slides } }: { deck: SlideDeck }): VNode {
  const host = useRef<HTMLDivElement>(null);
  const [index, setIndex] = useState(0);

  // A shadow root keeps the slides' styles and the kiosk's apart.
  useLayoutEffect(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    host.current!.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheet];
    const onKey = (event: KeyboardEvent): void => {
      const step = SLIDE_KEYS[event.key];
      if (!step) return;
      event.preventDefault();
      setIndex((shown) => Math.min(Math.max(shown + step, 0), slides.length - 1));
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  useLayoutEffect(() => {
    // Main wrote this HTML, with every person's text escaped.
    host.current!.shadowRoot!.innerHTML = slides[index]!;
    // The link that had the focus is gone, and Escape must still reach the dialog.
    host.current!.focus();
  }, [index]);

  const followLink = (event: MouseEvent): void => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    event.preventDefault();
    if (link?.hash) setIndex(Number(link.hash.replace('#slide-', '')));
  };
  return <div class="slides" ref={host} tabIndex={-1} onClick={followLink} />;
}

export function SlideShow(): VNode | null {
  const deck = projectedDeck.value;
  return (
    deck && (
      <Dialog title={t`Slides`} class="slide-show" onClose={() => (projectedDeck.value = null)}>
        <Slides deck={deck} />
      </Dialog>
    )
  );
}
