import { signal } from '@preact/signals';
import { notify } from '../../link/notice';

export type DeskPage =
  | 'fair'
  | 'prepare'
  | 'settings'
  | 'stalls'
  | 'charity'
  | 'players'
  | 'room'
  | 'results'
  | 'debrief'
  | 'backups'
  | 'past-fairs'
  | 'phones'
  | 'booths'
  | 'computer';

/** The page that is showing. It is apart from the desk so that one page can turn to another. */
export const deskPage = signal<DeskPage>('fair');

/** The same for the tab of the Settings page. */
export const settingsTab = signal('fair');

/** Turns to the Fair page after a change of fair, and says which it now is. */
export function showFairPage(words: string): string {
  deskPage.value = 'fair';
  notify(words);
  return words;
}
