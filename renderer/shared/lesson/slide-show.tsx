// The lessons' slides over the whole screen. They outlive the desk, which locks itself while a
// teacher talks, and they hold nothing that the class may not see.
import './slide-show.css';
import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { SLIDE_KEYS } from '../../../main/contract/lesson/pages';
import type { SlideDeck } from '../../../main/contract/lesson/pages';
import { Dialog } from '../../controls/dialog';

export const projectedDeck = signal<SlideDeck | null>(null);

/** From the kiosk's window to its second display's. */
const CHANNEL = 'slides';
/** Repeated, so that a projector plugged in late catches up, and none outstays a reloaded kiosk. */
const REPEAT_MS = 1000;
const FORGET_MS = 5000;

interface Slide {
  css: string;
  html: string;
}

function useSlideHost({ css, html }: Slide): RefObject<HTMLDivElement | null> {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A shadow root keeps the slides' styles and the kiosk's apart.
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: 'open' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
    // Main wrote this HTML, with every person's text escaped.
    root.innerHTML = html;
  }, [css, html]);
  return host;
}

function useProjection({ css, html }: Slide): void {
  const channel = useMemo(() => new BroadcastChannel(CHANNEL), []);
  useEffect(() => {
    const post = (): void => channel.postMessage({ css, html });
    post();
    const timer = setInterval(post, REPEAT_MS);
    return () => clearInterval(timer);
  }, [css, html]);
  useEffect(
    () => () => {
      channel.postMessage(null);
      channel.close();
    },
    [],
  );
}

function Slides({ deck: { css, slides } }: { deck: SlideDeck }): VNode {
  const [index, setIndex] = useState(0);
  const slide = { css, html: slides[index]! };
  const host = useSlideHost(slide);
  useProjection(slide);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const step = SLIDE_KEYS[event.key];
      if (!step) return;
      event.preventDefault();
      setIndex((shown) => Math.min(Math.max(shown + step, 0), slides.length - 1));
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  // The link that had the focus is gone, and Escape must still reach the dialog.
  useLayoutEffect(() => host.current!.focus(), [index]);

  const followLink = (event: MouseEvent): void => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    event.preventDefault();
    if (link?.hash) setIndex(Number(link.hash.replace('#slide-', '')));
  };
  return <div class="slides" ref={host} tabIndex={-1} onClick={followLink} />;
}

/** The slide that this computer's kiosk is showing, if any. */
export function useProjectedSlide(): Slide | null {
  const [slide, setSlide] = useState<Slide | null>(null);
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    let timer: ReturnType<typeof setTimeout> | undefined;
    channel.onmessage = ({ data }: MessageEvent<Slide | null>) => {
      setSlide(data);
      clearTimeout(timer);
      timer = setTimeout(() => setSlide(null), FORGET_MS);
    };
    return () => {
      clearTimeout(timer);
      channel.close();
    };
  }, []);
  return slide;
}

export function ProjectedSlide({ slide }: { slide: Slide }): VNode {
  return <main class="fill slides projected" ref={useSlideHost(slide)} />;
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
