// Picks scans out of the keyboard's keys, and keeps them from acting as typing.
import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ask } from './booth';
import { notify } from './notice';
import { isCharacter, isLetter, isSurelyScanned, readingsOf } from './scan-reading';
import type { Focus } from './scan-reading';

/** A slow scanner leaves 150 ms between keys. A longer silence than this ends a scan. */
const LONGEST_GAP_MS = 400;
/** Room for any prefix. Only the end of a longer run is kept. */
const MOST_KEYS = 64;

/** Keys that followed one another closely: a scan, or somebody typing. */
interface Burst {
  keys: KeyboardEvent[];
  focus: Focus;
  /** Kept from the page until it is known which of the two they are. */
  held: KeyboardEvent[];
  /** The field that the keys went into, and its text before them. */
  field: { input: HTMLInputElement; before: string } | null;
  /** How many of them a number pad took. */
  digitCount: number;
  isUsed: boolean;
}

const listeners: { current: (code: string) => void }[] = [];
let current: Burst | null = null;
let silence: ReturnType<typeof setTimeout> | undefined;
/** A scanner may end with two keys, and the second must not press a button. */
let dropEndingsUntilMs = 0;
let isReplaying = false;

function focusOf({ target }: KeyboardEvent): Focus {
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return 'text';
  return document.querySelector('.digit-keys:not([inert] *)') ? 'digits' : 'none';
}

function swallow(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function replay(key: string, target: EventTarget | null): void {
  isReplaying = true;
  target?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  isReplaying = false;
}

function releaseHeld(burst: Burst): void {
  for (const { key, target } of burst.held.splice(0)) replay(key, target);
}

/** The start of a scan looks like typing, so it has already reached a field or a number pad. */
function undoTyping(burst: Burst): void {
  burst.held = [];
  for (; burst.digitCount > 0; burst.digitCount--) replay('Backspace', document.body);
  if (!burst.field) return;
  const { input, before } = burst.field;
  input.value = before;
  input.dispatchEvent(new Event('input', { bubbles: true }));
  input.focus();
}

async function ticketAmong(readings: string[]): Promise<string | null> {
  if (readings.length === 0) return null;
  const reply = await ask('match-ticket', { readings });
  return reply.ok ? reply.result : null;
}

function deliver(code: string | undefined): void {
  const listener = listeners.at(-1);
  if (code && listener) listener.current(code);
  else if (code) notify(t`This screen does not take tickets.`, 'refusal');
  else notify(t`That scan could not be read as a ticket. Try again, or type its code.`, 'refusal');
}

/** A ticket of this fair is a scan at any pace, since nobody types one by accident. */
async function settle(burst: Burst): Promise<void> {
  const { keys, focus } = burst;
  const readings = readingsOf(keys, focus);
  const ticket = await ticketAmong(readings);
  // On a busy computer, what looked like silence may have been keys that were still on their way.
  if (burst.isUsed || (!ticket && burst.keys !== keys)) return;
  if (!ticket && !isSurelyScanned(keys, focus)) return releaseHeld(burst);
  burst.isUsed = ticket !== null;
  undoTyping(burst);
  deliver(ticket ?? readings[0]);
}

function burstAt({ timeStamp }: KeyboardEvent): Burst | null {
  const lastMs = current?.keys.at(-1)?.timeStamp ?? -Infinity;
  return timeStamp - lastMs <= LONGEST_GAP_MS ? current : null;
}

function onCharacter(event: KeyboardEvent): void {
  const { target } = event;
  const focus = focusOf(event);
  let burst = burstAt(event);
  if (!burst || burst.isUsed) {
    if (current && silence) void settle(current);
    const field =
      target instanceof HTMLInputElement ? { input: target, before: target.value } : null;
    burst = current = { keys: [], focus, held: [], field, digitCount: 0, isUsed: false };
  }
  burst.keys = [...burst.keys, event].slice(-MOST_KEYS);
  burst.focus = focus;
  // A ticket's digits must not be tried as a PIN, nor a space in some other barcode press a button.
  const isKeptBack =
    focus === 'digits'
      ? burst.keys.some(isLetter)
      : focus === 'none' && event.key === ' ' && isSurelyScanned(burst.keys, focus);
  if (isKeptBack) {
    swallow(event);
    burst.held.push(event);
  } else if (focus === 'digits' && /^\d$/.test(event.key)) burst.digitCount++;
  dropEndingsUntilMs = 0;
  stopWaiting();
  silence = setTimeout(onSilence, LONGEST_GAP_MS, burst);
}

function stopWaiting(): void {
  clearTimeout(silence);
  silence = undefined;
}

function onSilence(burst: Burst): void {
  stopWaiting();
  void settle(burst);
}

function onEnding(event: KeyboardEvent): void {
  if (event.timeStamp < dropEndingsUntilMs) return swallow(event);
  const burst = burstAt(event);
  if (!burst) return;
  current = null;
  stopWaiting();
  const isScan = burst.isUsed || isSurelyScanned(burst.keys, burst.focus);
  const mayBeTicket = readingsOf(burst.keys, burst.focus).length > 0;
  if (!isScan && !mayBeTicket) return releaseHeld(burst);
  // Tab only moves the focus, and cannot be replayed, so in doubt it goes through.
  if (isScan || event.key === 'Enter') {
    swallow(event);
    burst.held.push(event);
  }
  dropEndingsUntilMs = event.timeStamp + LONGEST_GAP_MS;
  void settle(burst);
}

addEventListener(
  'keydown',
  (event) => {
    // A prefix may be a control character, which a scanner types with Ctrl.
    const isShortcut = (event.ctrlKey && !event.getModifierState('AltGraph')) || event.metaKey;
    if (isReplaying || isShortcut || event.repeat) return;
    if (event.key === 'Enter' || event.key === 'Tab') onEnding(event);
    else if (isCharacter(event)) onCharacter(event);
  },
  { capture: true },
);

/** Hears tickets from a USB scanner, whatever the keyboard's layout. The newest listener wins. */
export function useScanner(onScan: (code: string) => void): void {
  const listener = useRef(onScan);
  listener.current = onScan;
  // Not after the next paint: a table takes a while to paint, and the next in the queue is scanning.
  useLayoutEffect(() => {
    listeners.push(listener);
    return () => void listeners.splice(listeners.indexOf(listener), 1);
  }, []);
}
