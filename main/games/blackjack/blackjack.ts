// Blackjack as the fair sees it. `round.ts` holds the rules of play, `odds/` the coach and the exact
// edge, and `dealer/` the two ways to play with real cards.
import { msg } from '@lingui/core/macro';
import { ACTIONS } from '../../contract/games/blackjack';
import type { Action } from '../../contract/games/blackjack';
import type { BlackjackRecord } from '../../contract/games/records';
import { blackjackSections } from '../../contract/games/rules-text';
import { Refusal } from '../../contract/refusal';
import { BETTING_CIRCLE } from '../../contract/table';
import type { TableEvent } from '../../contract/table';
import type { Game } from '../game';
import { guided } from './dealer/guided';
import { quick } from './dealer/quick';
import { dealUntilChoice } from './dealing';
import { blackjackLesson } from './lesson/lesson';
import { adopt, analyse, hintFor, isWarm, judge, playerReturn } from './odds/coach';
import { cardByCard, roundOf } from './record';
import { sharedHand } from './shared';
import { Shoe } from './shoe';
import type { ShoeState } from './shoe';
import { countingTrainer } from './trainer';
import { feltView } from './view';

export const blackjack: Game<BlackjackRecord, ShoeState> = {
  ...cardByCard,
  id: 'blackjack',
  name: msg`Blackjack`,
  nameInSentence: msg`blackjack`,
  lesson: blackjackLesson,
  terms: (settings) => ({
    rules: settings.blackjack,
    minCents: settings.blackjackMinCents,
    maxCents: settings.blackjackMaxCents,
    betSeconds: settings.blackjackBetSeconds,
  }),
  rulesText: (settings) => blackjackSections(settings.blackjack, settings, 'sheet'),

  checkBet({ spot }) {
    if (spot !== BETTING_CIRCLE) throw new Refusal('invalid', msg`Blackjack has no "${spot}" bet.`);
  },

  play(record, move: Action | null, { kit, random }) {
    const { rules, seats } = record;
    const kept = kit?.decks === rules.decks ? kit : null;
    const shoe = kept ? new Shoe(kept, random) : Shoe.fresh(rules.decks, random);
    const round = roundOf(record);
    const shownCount = round.log.events.length;
    const events: TableEvent[] = [];
    if (move) round.choose(move);
    else if (shoe.startRound(seats.length) || !kept) events.push({ type: 'shuffle' });
    const seen = move ? record.seen : shoe.discardCounts;
    dealUntilChoice(round, shoe);
    events.push(...round.log.events.slice(shownCount));
    return { record: { ...record, steps: round.log.steps, seen }, events, kit: shoe.state };
  },

  moves: ACTIONS,
  turn(record) {
    const round = roundOf(record);
    if (round.need !== 'play' && round.need !== 'insurance') return null;
    return {
      seat: round.turnSeat.seat,
      choices: round
        .allowedActions()
        .map((action) => ({ action, costCents: round.costCents(action) })),
      fallback: round.need === 'insurance' ? 'decline' : 'stand',
    };
  },

  view: feltView,
  dealerModes: { quick, guided },
  shared: sharedHand,

  coach: {
    hint: (record, offered: readonly Action[]) => hintFor(roundOf(record), offered),
    review(record, offered: readonly Action[], move: Action) {
      const round = roundOf(record);
      const { seat, betCents } = round.turnSeat;
      const verdict = judge(round, offered, move);
      return { type: 'verdict', seat, verdict, costCents: verdict.cost * betCents };
    },
  },
  trainer: countingTrainer,
  slowOdds: { isWarm, analyse, adopt, houseEdge: (rules) => -playerReturn(rules) },
};
