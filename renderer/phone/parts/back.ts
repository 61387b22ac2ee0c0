import { effect } from '@preact/signals';
import { openDialogCount } from '../../controls/dialog';

/** One spare entry in the tab's history, for Back to use up instead of leaving the page. */
function addSpareEntry(): void {
  if ((history.state as { isSpare?: true } | null)?.isSpare) return;
  history.pushState({ ...history.state, isSpare: true }, '');
}

/** Makes Back do what Escape does: close the innermost dialog. */
export function letBackCloseDialogs(): void {
  effect(() => {
    if (openDialogCount.value > 0) addSpareEntry();
  });
  addEventListener('popstate', () => {
    // A link that the camera opens in this tab is not Back.
    if (location.hash) return;
    const innermost = [...document.querySelectorAll('.veil:not([inert], [inert] *)')].at(-1);
    innermost?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
  });
}
