// Blackjack's part in the lesson: what a hand was expected to pay, which choices were mistakes,
// and the pages on the shoe and on counting it.
import type { BlackjackRecord } from '../../../contract/games/records';
import { SEAT_COUNT } from '../../../contract/table';
import { EVENT_MS } from '../../../contract/timing';
import type { GameLesson } from '../../game-lesson';
import { playerReturn } from '../odds/coach';
import { appraiseHand } from './appraise';
import type { HandAppraisal } from './appraise';
import { CardCounts } from './card-counts';
import { cardPages } from './card-pages';
import { ChoiceStudy } from './choice-study';
import { gamblersFor } from './gamblers';
import { homework } from './homework';
import { ShoeStudy } from './shoe-study';

const MOST_DEALER_CARDS = 12;
const MOST_HANDS = 4;
const SEAT_MS = 2 * EVENT_MS.card + EVENT_MS.action + EVENT_MS['insurance-result'];

export const blackjackLesson: GameLesson<BlackjackRecord, HandAppraisal> = {
  appraise: appraiseHand,
  houseEdge: (settings) => -playerReturn(settings.blackjack),
  homework,
  gamblers: gamblersFor,
  study(settings) {
    const shoes = new ShoeStudy(settings.blackjack);
    const choices = new ChoiceStudy();
    const cards = new CardCounts();
    return {
      add(appraisal, round) {
        choices.add(appraisal, round.id);
        if (round.isLaterPart) return;
        cards.add(appraisal);
        shoes.add(appraisal, round);
      },
      findings() {
        const memory = shoes.findings();
        return {
          workedBet: choices.workedBet(),
          pages: {
            'expected-value': choices.pages(),
            memory: memory.pages,
            appendix: cardPages(cards.checks()),
          },
          exercises: { 'expected-value': choices.exercises(), memory: memory.exercises },
          notes: choices.notes(),
        };
      },
    };
  },
  longestShowMs:
    EVENT_MS.shuffle +
    EVENT_MS['hole-card'] +
    EVENT_MS.peek +
    EVENT_MS.reveal +
    MOST_DEALER_CARDS * EVENT_MS['dealer-card'] +
    SEAT_COUNT * (SEAT_MS + MOST_HANDS * EVENT_MS.result),
};
