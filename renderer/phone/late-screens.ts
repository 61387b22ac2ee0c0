// The screens that are fetched only once someone needs them.
import type { ComponentType } from 'preact';
import { loadFonts } from '../stage/theme';
import { withWords } from './parts/with-words';

export async function loadPlayer(): Promise<ComponentType> {
  const { PlayerScreen, startTable } = await withWords(import('./player/player-screen'));
  await startTable();
  return PlayerScreen;
}

export async function loadDealer(): Promise<ComponentType> {
  const [{ DealerScreen }] = await Promise.all([
    withWords(import('./dealer/dealer-screen')),
    loadFonts(),
  ]);
  return DealerScreen;
}

export async function loadLeaders(): Promise<ComponentType> {
  return (await withWords(import('./player/leaders'))).LeadersSheet;
}
