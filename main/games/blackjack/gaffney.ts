import type { Play } from '../../contract/games/blackjack';
import { ACE, TEN } from './card';
import type { Hand } from './hand';

// Thomas Gaffney's strategy, from Blackjack in Atlantic City and Around the World (1990).
// Here an ace up counts 11, so that it ranks above the ten.

function splits(pair: number, up: number): boolean {
  if (pair === ACE || pair === 8) return true;
  if (pair === 2 || pair === 3 || pair === 7) return up <= 7;
  if (pair === 4) return up === 5 || up === 6;
  if (pair === 6) return up <= 6;
  return pair === 9 && up <= 9 && up !== 7;
}

function doubles({ points, soft }: Hand, up: number): boolean {
  if (!soft && points === 11) return up <= TEN;
  if (!soft && points === 10) return up <= 9;
  if (!soft) return points === 9 && up >= 3 && up <= 6;
  if (points === 13 || points === 14) return up === 5 || up === 6;
  if (points === 15 || points === 16) return up >= 4 && up <= 6;
  return (points === 17 || points === 18) && up >= 3 && up <= 6;
}

/** Longer soft hands follow this too: his own rule for them, read literally, triples the edge. */
function stands({ points, soft }: Hand, up: number): boolean {
  if (soft) return points >= (up <= 8 ? 18 : 19);
  return points >= (up <= 3 ? 13 : up <= 6 ? 12 : 17);
}

/** Gaffney's play among those on offer. He never surrenders, and never insures. */
export function gaffneyPlay(
  hand: Hand,
  upValue: number,
  offer: { allows(play: Play): boolean },
): Play {
  const up = upValue === ACE ? 11 : upValue;
  if (hand.isPair && splits(hand.firstValue, up) && offer.allows('split')) return 'split';
  if (doubles(hand, up) && offer.allows('double')) return 'double';
  return !stands(hand, up) && offer.allows('hit') ? 'hit' : 'stand';
}
