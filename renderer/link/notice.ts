import { signal } from '@preact/signals';

const SHOWN_MS = 5000;
/** At a shared table, the next tap may be a neighbour's. */
const LEAST_SHOWN_MS = 1200;

export interface Notice {
  text: string;
  /** `why-not` is a greyed button's reason. */
  tone: 'news' | 'refusal' | 'why-not';
}

export const notice = signal<Notice | null>(null);
/** Read out by screen readers, and not shown. */
export const announcement = signal('');

let timer: ReturnType<typeof setTimeout> | undefined;
let shownAtMs = 0;

function hideIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = null), ms);
}

export function notify(text: string, tone: Notice['tone'] = 'news'): void {
  notice.value = { text, tone };
  shownAtMs = Date.now();
  hideIn(SHOWN_MS);
}

/** Call at a tap that is taken. A refusal that stayed on would seem to be about that tap. */
export function retireRefusal(): void {
  const tone = notice.peek()?.tone;
  if (tone && tone !== 'news') hideIn(shownAtMs + LEAST_SHOWN_MS - Date.now());
}
