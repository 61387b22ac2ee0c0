import { t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight, RotateCcw, SkipForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BlackjackEvent } from '../../../main/contract/games/blackjack';
import type { CardName } from '../../../main/contract/games/cards';
import type { StoryPlay, StorySeat } from '../../../main/contract/history';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { BETTING_CIRCLE } from '../../../main/contract/table';
import type { HandView } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { Picture } from '../../controls/picture';
import { CARD_MARGIN, CARD_WIDTH, paintCard } from '../../pieces/card-art';
import type { ReplayProps } from '../game-screen';
import { QuickReplay } from './quick-replay';
import { ReplaySeats } from '../../shared/history/replay-seats';
import { BARE_FELT, feltAfter } from './felt';
import { ACTION_WORDS, cardsInWords, resultInWords, totalInWords } from './words';

const FELT_WIDTH = 1330;
const INDEX_WIDTH = 36;

function eventInWords(event: BlackjackEvent | undefined, seats: readonly StorySeat[]): string {
  if (!event) return t`The bets are down.`;
  const name = seats.find(({ seat }) => 'seat' in event && seat === event.seat)?.name ?? '';
  const card = 'card' in event ? cardsInWords([event.card]) : '';
  switch (event.type) {
    case 'card':
      return t`${name} gets the ${card}.`;
    case 'dealer-card':
      return t`The dealer gets the ${card}.`;
    case 'hole-card':
      return t`The dealer takes a card face down.`;
    case 'peek':
      return event.natural ? t`The dealer checks: blackjack.` : t`The dealer checks: no blackjack.`;
    case 'reveal':
      return t`The dealer turns over the ${card}.`;
    case 'action':
      return t`${name} calls: ${{ call: ACTION_WORDS[event.action].name }}.`;
    case 'insurance-result':
      return t`${name}: insurance ${{ net: signedMoneyText(event.netCents) }}.`;
    case 'result':
      return t`${name}: ${{ result: resultInWords(event) }}.`;
  }
}

function Fan({
  cards,
  hasHole = false,
  zoom,
}: {
  cards: CardName[];
  hasHole?: boolean;
  zoom: number;
}): VNode | null {
  if (cards.length === 0) return null;
  return (
    <div class="replay-fan" role="img" aria-label={cardsInWords(cards)} style={{ '--zoom': zoom }}>
      {[...cards, ...(hasHole ? (['back'] as const) : [])].map((card, index) => (
        <Picture key={`${index} ${card}`} paint={(scale) => paintCard(card, scale)} zoom={zoom} />
      ))}
    </div>
  );
}

/** A long hand shrinks rather than hide an index. */
function zoomFor({ cards }: HandView, handCount: number, seatCount: number): number {
  const width = CARD_WIDTH + 2 * CARD_MARGIN + (cards.length - 1) * INDEX_WIDTH;
  return Math.min(handCount > 1 ? 0.48 : 0.8, Math.min(300, FELT_WIDTH / seatCount) / width);
}

function Hand({ hand, zoom }: { hand: HandView; zoom: number }): VNode {
  const { cards, total, result, stakeCents } = hand;
  const words = [
    cards.length > 1 && totalInWords(total),
    result ? resultInWords(result) : t`Bet ${{ amount: moneyText(stakeCents) }}`,
  ];
  return (
    <>
      <Fan cards={cards} zoom={zoom} />
      <p class={`tag small ${result?.outcome ?? ''}`}>{words.filter(Boolean).join(' · ')}</p>
    </>
  );
}

interface CardReplayProps {
  play: Extract<StoryPlay, { kind: 'blackjack' }>;
  seats: StorySeat[];
  playerId: number;
}

/** Opens on the finished round, and steps through it in either direction. */
function CardReplay({ play, seats, playerId }: CardReplayProps): VNode {
  const { events } = play;
  const [count, setCount] = useState(events.length);
  const bets = play.bets.map((bet) => ({ ...bet, spot: BETTING_CIRCLE }));
  const felt = events
    .slice(0, count)
    .reduce(feltAfter, feltAfter(BARE_FELT, { type: 'round-start', bets }));
  const { dealer } = felt;
  const step = (to: number, words: string, Icon: typeof RotateCcw): VNode => (
    <Button
      repeats
      disabled={
        (to === count || to < 0 || to > events.length) && t`The round goes no further that way.`
      }
      onPress={() => setCount(to)}
    >
      <Icon size={26} /> {words}
    </Button>
  );
  return (
    <>
      <div class="replay-felt">
        <div class="replay-dealer" role="group" aria-label={t`Dealer's cards`}>
          <p class="tag small">
            {t`Dealer`} {dealer.cards.length > 1 && totalInWords(dealer.total)}
          </p>
          <Fan cards={dealer.cards} hasHole={dealer.holeIsDown} zoom={0.8} />
        </div>
        <ReplaySeats seats={seats} playerId={playerId}>
          {(index) => {
            const { hands = [], insuranceCents } =
              felt.seats.find(({ seat }) => seat === index) ?? {};
            return (
              <>
                {hands.map((hand, position) => (
                  <Hand
                    key={position}
                    hand={hand}
                    zoom={zoomFor(hand, hands.length, seats.length)}
                  />
                ))}
                {insuranceCents ? (
                  <p class="tag small">{t`Insured ${{ amount: moneyText(insuranceCents) }}`}</p>
                ) : null}
              </>
            );
          }}
        </ReplaySeats>
      </div>
      <div class="replay-steps">
        {step(0, t({ message: 'Start', context: 'the beginning of a replay' }), RotateCcw)}
        {step(count - 1, t`Back`, ChevronLeft)}
        <p role="status">{eventInWords(events[count - 1], seats)}</p>
        {step(count + 1, t`Next`, ChevronRight)}
        {step(events.length, t`End`, SkipForward)}
      </div>
    </>
  );
}

export function BlackjackReplay({ story, playerId }: ReplayProps): VNode | null {
  const { play, seats } = story;
  if (play.kind === 'quick') return <QuickReplay {...{ play, story, playerId }} />;
  return play.kind === 'blackjack' ? <CardReplay {...{ play, seats, playerId }} /> : null;
}
