import { signal } from '@preact/signals';

const SHOWN_MS = 5000;

export interface Notice {
  text: string;
  tone: 'news' | 'refusal';
}

export const notice = signal<Notice | null>(null);
/** Read out by screen readers, and not shown. */
export const announcement = signal('');

let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string, tone: Notice['tone'] = 'news'): void {
  notice.value = { text, tone };
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = null), SHOWN_MS);
}
