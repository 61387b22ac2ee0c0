import { sumOf } from './money';
import type { TableEvent } from './table';

/**
 * How long each event holds the screen. Main needs it too: it starts nobody's clock, and shows no
 * result elsewhere, until the table has caught up.
 */
export const EVENT_MS: Record<Exclude<TableEvent['type'], 'game'>, number> = {
  'round-start': 200,
  shuffle: 1100,
  card: 260,
  'dealer-card': 420,
  'hole-card': 260,
  peek: 600,
  reveal: 480,
  action: 160,
  verdict: 0,
  'insurance-result': 350,
  result: 220,
  spin: 5500,
  landing: 1500,
  'round-end': 500,
  'signed-out': 0,
};

export const FAST_SPEED = 2.5;

export function eventMs(event: TableEvent): number {
  if (event.type === 'game') return event.showMs;
  // A choice that moves no chips has nothing to show, so its card comes at once.
  return event.type === 'action' && event.stakeCents === 0 ? 0 : EVENT_MS[event.type];
}

export function showTimeMs(events: readonly TableEvent[], fast: boolean): number {
  return sumOf(events, eventMs) / (fast ? FAST_SPEED : 1);
}
