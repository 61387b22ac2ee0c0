import { plural, t } from '@lingui/core/macro';
import type { Settings } from './settings';

export const LONGEST_PRIZE_NAME = 40;
/** With fewer, a clean record says more about luck than about judgement. */
export const FEWEST_DECISIONS = 20;

/** A winner of the prize for the best decisions. */
export interface Decider {
  playerId: number;
  name: string;
  decisions: number;
  mistakes: number;
}

/** What the organiser has called a place's prize, counting from 1. Empty if it has no name. */
export function namedPrize(settings: Pick<Settings, 'prizeNames'>, place: number): string {
  return settings.prizeNames[place - 1] ?? '';
}

export function prizeName(prize: number): string {
  return plural(prize, {
    1: 'First prize',
    2: 'Second prize',
    3: 'Third prize',
    4: 'Fourth prize',
    5: 'Fifth prize',
    6: 'Sixth prize',
    7: 'Seventh prize',
    8: 'Eighth prize',
    9: 'Ninth prize',
    10: 'Tenth prize',
    other: 'Prize #',
  });
}

export interface PrizeOnOffer {
  title: string;
  name: string;
}

/** What there is to announce: the places whose prizes have names, and the best decisions. */
export function prizesOnOffer(settings: Settings): PrizeOnOffer[] {
  const places = settings.prizeNames
    .slice(0, settings.prizeCount)
    .flatMap((name, index) => (name ? { title: prizeName(index + 1), name } : []));
  if (!settings.decisionsPrize) return places;
  const name = settings.decisionsPrizeName || t`A prize for the fewest mistakes`;
  return [...places, { title: t`Best decisions`, name }];
}

export function decisionsText({ decisions, mistakes }: Decider): string {
  const right = decisions - mistakes;
  return t`${right} of ${decisions} decisions right`;
}
