import { useEffect, useRef } from 'preact/hooks';

/** Twelve characters of a ticket's alphabet. With only digits, it is more likely a PIN. */
const TICKET_CODE = /^(?!\d+$)[0-9A-HJKMNP-TV-Z]{12}$/i;
/** A scanner types far faster than a person. */
const LONGEST_GAP_MS = 120;

const listeners: { current: (code: string) => void }[] = [];
let typed = '';
let lastKeyMs = 0;

addEventListener(
  'keydown',
  (event) => {
    if (event.key.length > 1 && event.key !== 'Enter') return;
    if (event.timeStamp - lastKeyMs > LONGEST_GAP_MS) typed = '';
    lastKeyMs = event.timeStamp;
    if (event.key !== 'Enter') return void (typed += event.key);
    const code = typed.replaceAll('-', '');
    typed = '';
    // In a text field, mixed case is someone's name.
    const isName = event.target instanceof HTMLInputElement && code !== code.toUpperCase();
    if (!TICKET_CODE.test(code) || isName || listeners.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    listeners.at(-1)?.current(code);
  },
  { capture: true },
);

/** Hears tickets from a USB scanner, which types the code and Enter. The newest listener wins. */
export function useScanner(onScan: (code: string) => void): void {
  const listener = useRef(onScan);
  listener.current = onScan;
  useEffect(() => {
    listeners.push(listener);
    return () => void listeners.splice(listeners.indexOf(listener), 1);
  }, []);
}
