// A button keeps its size and place in every language, so a word that is too long for it shrinks.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SMALLEST = 0.66;
const STEP = 0.94;

const unfitted = new Set<HTMLElement>();

function spills(button: HTMLElement): boolean {
  const box = button.getBoundingClientRect();
  const walker = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    // A name ends in an ellipsis instead.
    if (text.parentElement?.closest('bdi, .one-line, .unseen')) continue;
    range.selectNode(text);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    const rim = box.width / 50;
    const isBeside = left < box.left + rim || right > box.right - rim;
    if (width > 0 && (isBeside || top < box.top - rim || bottom > box.bottom + rim)) return true;
  }
  return false;
}

/** All at once, so that the page is laid out once for each step and not for each button. */
function fitAll(): void {
  let buttons = [...unfitted];
  unfitted.clear();
  for (const { style } of buttons) {
    style.removeProperty('--fit');
    style.removeProperty('font-size');
  }
  buttons = buttons.filter(spills);
  const sizes = new Map(buttons.map((each) => [each, parseFloat(getComputedStyle(each).fontSize)]));
  for (let fit = STEP; buttons.length > 0 && fit >= SMALLEST; fit *= STEP) {
    for (const button of buttons) {
      button.style.setProperty('--fit', String(fit));
      button.style.fontSize = `${(sizes.get(button) ?? 0) * fit}px`;
    }
    buttons = buttons.filter(spills);
  }
}

/** Gives the ref for a button, whose words are fitted before the next picture if they have changed. */
export function useFittedWords(isWanted: boolean): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  const fitted = useRef('');
  useLayoutEffect(() => {
    const element = button.current;
    if (!isWanted || !element || element.textContent === fitted.current) return;
    fitted.current = element.textContent;
    if (unfitted.size === 0) requestAnimationFrame(fitAll);
    unfitted.add(element);
  });
  return button;
}
