import type { Settings } from './settings';

export const LONGEST_PRIZE_NAME = 40;

/** What the organiser has called a place's prize, counting from 1. Empty if it has no name. */
export function namedPrize(settings: Pick<Settings, 'prizeNames'>, place: number): string {
  return settings.prizeNames[place - 1] ?? '';
}
