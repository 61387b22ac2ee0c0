// The screens that are fetched only once someone needs them.
import type { ComponentType } from 'preact';

export async function loadPlayer(): Promise<ComponentType> {
  const { PlayerScreen, startTable } = await import('./player/player-screen');
  await startTable();
  return PlayerScreen;
}

export async function loadDealer(): Promise<ComponentType> {
  return (await import('./dealer/dealer-screen')).DealerScreen;
}

export async function loadLeaders(): Promise<ComponentType> {
  return (await import('./player/leaders')).LeadersSheet;
}
