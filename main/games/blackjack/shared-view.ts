// What the big screen shows of one hand for all: who holds what, and how they chose.
import type { BlackjackRecord } from '../../contract/games/records';
import { sumOf } from '../../contract/money';
import { must } from '../../contract/refusal';
import type { HandTally, RoomCards, RoomHand } from '../../contract/room';
import type { Choosing } from '../shared-play';
import { nameOf } from './card';
import { oddsFor } from './odds/coach';
import { roundOf } from './record';
import type { LoggedRound } from './record';
import type { Round } from './round';

function longest<Item extends readonly unknown[]>(lists: readonly Item[]): Item {
  return lists.reduce((most, each) => (each.length > most.length ? each : most));
}

function handsOf(round: Round): Omit<RoomHand, 'players'>[] {
  const { turnSeat, turnHand, need } = round;
  const isChoosing = need === 'play' || need === 'insurance';
  const isUnfinished = isChoosing || need === 'seat-card';
  return turnSeat.hands.map((hand) => ({
    cards: hand.cards.map(nameOf),
    total: hand.total,
    isDoubled: hand.stakeCents > turnSeat.betCents,
    isActive: isUnfinished && hand === turnHand,
    allowed: isChoosing && hand === turnHand ? round.allowedActions() : [],
    outcome: hand.outcome,
  }));
}

/** The players whose cards and choices have been the same so far. */
export interface Path {
  round: LoggedRound;
  players: number;
}

export function pathsOf(parts: readonly BlackjackRecord[]): Path[] {
  return [...Map.groupBy(parts, ({ steps }) => steps.join()).values()].map((same) => ({
    round: roundOf(must(same[0], 'part')),
    players: same.length,
  }));
}

export function roomCards(paths: readonly Path[]): RoomCards {
  const { dealer, holeIsDown } = paths
    .map(({ round }) => round)
    .reduce((most, each) => (each.dealer.cards.length > most.dealer.cards.length ? each : most));
  const hands = new Map<string, RoomHand>();
  for (const { round, players } of paths) {
    for (const hand of handsOf(round)) {
      const key = JSON.stringify(hand);
      hands.set(key, { ...hand, players: players + (hands.get(key)?.players ?? 0) });
    }
  }
  return {
    dealer: { cards: dealer.cards.map(nameOf), total: dealer.total, holeIsDown },
    // Whoever is still playing has had every card so far.
    turned: longest(
      paths.map(({ round }) =>
        round.log.events.flatMap((event) => (event.type === 'card' ? event.card : [])),
      ),
    ),
    hands: [...hands.values()].sort((a, b) => b.players - a.players),
  };
}

/** Equal for those who face the same decision. */
function decisionOf(round: Round): string {
  return JSON.stringify([round.turnHand.cards, round.allowedActions(), round.handIndex === 0]);
}

function handTally(same: readonly Choosing<BlackjackRecord>[]): HandTally {
  const round = roundOf(must(same[0], 'chooser').record);
  const allowed = round.allowedActions();
  const { ev } = oddsFor(round, allowed);
  const worths = allowed.map((action) => ({ action, worth: must(ev[action], 'worth') }));
  const best = worths.reduce((most, each) => (each.worth > most.worth ? each : most)).action;
  const inTime = same.filter(({ move }) => move !== null);
  const free = inTime.filter(({ offered }) => offered.includes(best));
  return {
    cards: round.turnHand.cards.map(nameOf),
    total: round.turnHand.total,
    best,
    choices: worths.map((choice) => ({
      ...choice,
      players: sumOf(free, ({ move }) => Number(move === choice.action)),
    })),
    timedOut: same.length - inTime.length,
    couldNotAfford: inTime.length - free.length,
  };
}

export function tallyOf(choices: readonly Choosing<BlackjackRecord>[]): HandTally[] {
  return [...Map.groupBy(choices, ({ record }) => decisionOf(roundOf(record))).values()]
    .sort((a, b) => b.length - a.length)
    .map(handTally);
}
