// One hand for all, in step. A card is turned only when nobody has a choice left to make, and goes
// to everyone who needs one. So each part's cards are as random as if it had the shoe to itself.
import type { Action, BlackjackEvent, Step } from '../../contract/games/blackjack';
import type { BlackjackRecord } from '../../contract/games/records';
import { must } from '../../contract/refusal';
import type { RoomDraw } from '../../contract/room';
import type { BlackjackView } from '../../contract/table';
import type { SharedPlay } from '../shared-play';
import { nameOf } from './card';
import { roundOf, takeStep } from './record';
import type { LoggedRound } from './record';
import type { Need, Round } from './round';
import { pathsOf, roomCards, tallyOf } from './shared-view';
import { Shoe } from './shoe';
import type { ShoeState } from './shoe';

const SHOW_MS = { shuffle: 1500, card: 700, hole: 500, peek: 1200, dealer: 1100 };
/** The dealer waits for every player. */
const IN_ORDER = ['seat-card', 'hole', 'peek', 'reveal', 'dealer-card'] as const satisfies Need[];
/** The player's two and the dealer's first. */
const OPENING_STEPS = 3;

function drawFor(round: Round, shoe: Shoe): RoomDraw {
  switch (round.need) {
    case 'seat-card':
      return { type: 'seat-card', card: nameOf(shoe.draw()), showMs: SHOW_MS.card };
    case 'hole':
      shoe.hole = shoe.draw();
      return { type: 'hole', showMs: SHOW_MS.hole };
    case 'peek': {
      const natural = round.wouldMakeNatural(must(shoe.hole, 'hole card'));
      return { type: 'peek', natural, showMs: SHOW_MS.peek };
    }
    case 'reveal': {
      const card = nameOf(must(shoe.hole, 'hole card'));
      shoe.hole = null;
      return { type: 'reveal', card, showMs: SHOW_MS.dealer };
    }
    default: {
      const showMs = round.dealer.cards.length === 0 ? SHOW_MS.card : SHOW_MS.dealer;
      return { type: 'dealer-card', card: nameOf(shoe.draw()), showMs };
    }
  }
}

function stepOf(draw: RoomDraw): Step {
  if (draw.type === 'peek') return draw.natural ? 'natural' : 'no-natural';
  return 'card' in draw ? draw.card : 'hole';
}

/** Returns what happened. */
function stepped(round: LoggedRound, step: Step): BlackjackEvent[] {
  const count = round.log.events.length;
  takeStep(round, step);
  return round.log.events.slice(count);
}

/** Gives the draw to each round that needs it. The dealer's part in that is told once. */
function give(rounds: readonly LoggedRound[], draw: RoomDraw): BlackjackEvent[] {
  return rounds
    .filter(({ need }) => need === draw.type)
    .flatMap((round, index) =>
      stepped(round, stepOf(draw)).filter((event) => index === 0 || 'seat' in event),
    );
}

function nextToDraw(rounds: readonly Round[]): Round | undefined {
  if (rounds.some(({ need }) => need === 'play' || need === 'insurance')) return undefined;
  return IN_ORDER.map((wanted) => rounds.find(({ need }) => need === wanted)).find(Boolean);
}

export const sharedHand: SharedPlay<BlackjackRecord, ShoeState> = {
  draw(parts, { kit, random }) {
    const { rules, steps } = must(parts[0], 'part');
    const kept = kit?.decks === rules.decks ? kit : null;
    const shoe = kept ? new Shoe(kept, random) : Shoe.fresh(rules.decks, random);
    const draws: RoomDraw[] = [];
    // The longest of the room's plays uses cards as several seats would.
    if (steps.length === 0 && (shoe.startRound(rules.maxSplitHands) || !kept))
      draws.push({ type: 'shuffle', showMs: SHOW_MS.shuffle });
    const paths = pathsOf(parts);
    const rounds = paths.map(({ round }) => round);
    for (let round = nextToDraw(rounds); round; round = nextToDraw(rounds)) {
      const draw = drawFor(round, shoe);
      give(rounds, draw);
      draws.push({ ...draw, cards: roomCards(paths) });
    }
    return { draws, kit: shoe.state };
  },

  take(parts, draws) {
    const rounds = parts.map(roundOf);
    const events = draws.flatMap((draw) => give(rounds, draw));
    const records = parts.map((part, at) => ({
      ...part,
      steps: must(rounds[at], 'round').log.steps,
    }));
    return { records, events };
  },

  merge: (views: readonly BlackjackView[]): BlackjackView => ({
    // A part whose hands have all bust does not see the dealer draw.
    dealer: views
      .map(({ dealer }) => dealer)
      .reduce((most, each) => (each.cards.length > most.cards.length ? each : most)),
    seats: views.flatMap(({ seats }) => seats),
    turn: views.find(({ turn }) => turn)?.turn ?? null,
  }),
  common: ({ steps }) => steps.slice(0, OPENING_STEPS).join(' '),
  cards: (parts) => (parts[0]?.steps.length ? roomCards(pathsOf(parts)) : null),

  steps: {
    choose(part, move: Action) {
      const round = roundOf(part);
      const events = stepped(round, move);
      return { record: { ...part, steps: round.log.steps }, events };
    },
    isAside: (part) => roundOf(part).need === 'insurance',
    tally: tallyOf,
  },
};
