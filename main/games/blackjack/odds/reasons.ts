import type { Play } from '../../../contract/games/blackjack';
import type { ChartCell } from '../../../contract/games/coach';
import { ACE, TEN } from '../card';
import { bustChance, dealerChances } from './expectation';
import type { Spot } from './expectation';

export const INSURANCE_REASON =
  'Insurance loses over time: the dealer has blackjack less than one time in three.';

function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

function upcardWords(up: number): string {
  return up === ACE ? 'an ace' : `${up === 8 ? 'an' : 'a'} ${up}`;
}

function playerBusts(spot: Spot): number {
  return bustChance(spot, spot.rules.holeCard === 'peek');
}

function dealerBusts(spot: Spot): number {
  return dealerChances(spot, spot.rules.holeCard === 'peek').bust;
}

function showsWeakCard({ up }: Spot): boolean {
  return up !== ACE && up <= 6;
}

function whyHit(spot: Spot): string {
  const { points, soft } = spot.hand;
  if (soft) return 'Your ace can count as 1, so another card cannot bust you and may help.';
  if (points <= 11) return `No card can bust ${points}, so take another.`;
  const dealer = `${upcardWords(spot.up)} busts only ${percent(dealerBusts(spot))} of the time`;
  if (!showsWeakCard(spot)) return `A dealer showing ${dealer}, so ${points} is too low to keep.`;
  return `Just ${percent(playerBusts(spot))} of cards bust you, and a dealer showing ${dealer}.`;
}

function whyStand(spot: Spot): string {
  const { points, soft } = spot.hand;
  if (soft) return `${points} is good enough here: another card is more likely to hurt than help.`;
  if (points < 17 && showsWeakCard(spot)) {
    const busts = percent(dealerBusts(spot));
    return `A dealer showing ${upcardWords(spot.up)} busts ${busts} of the time, so don't risk it yourself.`;
  }
  return `Another card would bust you ${percent(playerBusts(spot))} of the time, so keep your ${points}.`;
}

/** A double is best only if the one card wins more than it loses, or a hit would do as well. */
function whyDouble({ rules, up }: Spot): string {
  if (rules.holeCard === 'none-original' && (up === ACE || up === TEN)) {
    return 'Unless the dealer has blackjack, one more card wins more often than it loses.';
  }
  return `Against ${upcardWords(up)}, one more card wins more often than it loses, so bet more.`;
}

function whySplit({ hand, up }: Spot): string {
  if (hand.soft) return 'Each ace starts a new hand at 11, which beats one hand of 12.';
  const hands = `two hands starting from ${hand.firstValue}`;
  return `Against ${upcardWords(up)}, ${hands} do better on average than one ${hand.points}.`;
}

function whySurrender({ hand, up }: Spot): string {
  return `${hand.points} loses so often to ${upcardWords(up)} that giving up half your bet costs less.`;
}

const WHY = {
  hit: whyHit,
  stand: whyStand,
  double: whyDouble,
  split: whySplit,
  surrender: whySurrender,
} satisfies Record<Play, (spot: Spot) => string>;

/** One line for a hint. Where the hint departs from the lit cell of the chart, it says why. */
export function reasonFor(spot: Spot, play: Play, cell: ChartCell, offered: Play[]): string {
  if (!offered.includes('hit') && play === 'stand') return 'A split ace takes no more cards.';
  if (play === cell.play) return WHY[play](spot);
  return offered.includes(cell.play)
    ? `The chart says ${cell.play}, but with these exact cards it is better to ${play}.`
    : `The chart says ${cell.play}, but you cannot here, so the next best play is to ${play}.`;
}
