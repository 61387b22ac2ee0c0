import { msg, plural, select } from '@lingui/core/macro';
import type { Play } from '../../../contract/games/blackjack';
import type { ChartCell } from '../../../contract/games/coach';
import type { Message } from '../../../contract/language';
import { ACE, TEN } from '../card';
import { bustChance, dealerChances } from './expectation';
import type { Spot } from './expectation';

export const INSURANCE_REASON = msg`Insurance loses over time: the dealer has blackjack less than one time in three.`;

function playerBustPercent(spot: Spot): number {
  return Math.round(100 * bustChance(spot, spot.rules.holeCard === 'peek'));
}

function dealerBustPercent(spot: Spot): number {
  return Math.round(100 * dealerChances(spot, spot.rules.holeCard === 'peek').bust);
}

function showsWeakCard({ up }: Spot): boolean {
  return up !== ACE && up <= 6;
}

function whyHit(spot: Spot): Message {
  const { up } = spot;
  const { points, soft } = spot.hand;
  if (soft) return msg`Your ace can count as 1, so another card cannot bust you and may help.`;
  if (points <= 11) return msg`No card can bust ${points}, so take another.`;
  const dealerBusts = dealerBustPercent(spot);
  if (!showsWeakCard(spot)) {
    return msg`A dealer showing ${plural(up, { 1: 'an ace', 8: 'an 8', other: 'a #' })} busts only ${dealerBusts}% of the time, so ${points} is too low to keep.`;
  }
  const youBust = playerBustPercent(spot);
  return msg`Just ${youBust}% of cards bust you, and a dealer showing a ${up} busts only ${dealerBusts}% of the time.`;
}

function whyStand(spot: Spot): Message {
  const { up } = spot;
  const { points, soft } = spot.hand;
  if (soft)
    return msg`${points} is good enough here: another card is more likely to hurt than help.`;
  if (points < 17 && showsWeakCard(spot)) {
    const dealerBusts = dealerBustPercent(spot);
    return msg`A dealer showing a ${up} busts ${dealerBusts}% of the time, so don't risk it yourself.`;
  }
  const youBust = playerBustPercent(spot);
  return msg`Another card would bust you ${youBust}% of the time, so keep your ${points}.`;
}

/** A double is best only if the one card wins more than it loses, or a hit would do as well. */
function whyDouble({ rules, up }: Spot): Message {
  if (rules.holeCard === 'none-original' && (up === ACE || up === TEN)) {
    return msg`Unless the dealer has blackjack, one more card wins more often than it loses.`;
  }
  return msg`Against ${plural(up, { 1: 'an ace', 8: 'an 8', other: 'a #' })}, one more card wins more often than it loses, so bet more.`;
}

function whySplit({ hand: { soft, firstValue, points }, up }: Spot): Message {
  if (soft) return msg`Each ace starts a new hand at 11, which beats one hand of 12.`;
  return msg`Against ${plural(up, { 1: 'an ace', 8: 'an 8', other: 'a #' })}, two hands starting from ${firstValue} do better on average than one ${points}.`;
}

function whySurrender({ hand: { points }, up }: Spot): Message {
  return msg`${points} loses so often to ${plural(up, { 1: 'an ace', 8: 'an 8', other: 'a #' })} that giving up half your bet costs less.`;
}

const WHY = {
  hit: whyHit,
  stand: whyStand,
  double: whyDouble,
  split: whySplit,
  surrender: whySurrender,
} satisfies Record<Play, (spot: Spot) => Message>;

/** One line for a hint. Where the hint departs from the lit cell of the chart, it says why. */
export function reasonFor(
  spot: Spot,
  play: Play,
  { play: charted }: ChartCell,
  offered: Play[],
): Message {
  if (!offered.includes('hit') && play === 'stand') return msg`A split ace takes no more cards.`;
  if (play === charted) return WHY[play](spot);
  return offered.includes(charted)
    ? msg`The chart says ${select(charted, { hit: 'hit', stand: 'stand', double: 'double', split: 'split', other: 'surrender' })}, but with these exact cards it is better to ${select(play, { hit: 'hit', stand: 'stand', double: 'double', split: 'split', other: 'surrender' })}.`
    : msg`The chart says ${select(charted, { hit: 'hit', stand: 'stand', double: 'double', split: 'split', other: 'surrender' })}, but you cannot here, so the next best play is to ${select(play, { hit: 'hit', stand: 'stand', double: 'double', split: 'split', other: 'surrender' })}.`;
}
