import { signal } from '@preact/signals';
import type { BlackjackRules, Outcome } from '../../../../main/contract/games/blackjack';
import { feltLegends } from '../../../../main/contract/games/rules-text';
import { sumOf } from '../../../../main/contract/money';
import { must } from '../../../../main/contract/refusal';
import type { BlackjackView, SeatView, TableEvent } from '../../../../main/contract/table';
import { EVENT_MS, eventMs } from '../../../../main/contract/timing';
import { middleOf } from '../../../pieces/plane';
import { Scene } from '../../../stage/scene';
import { playSound } from '../../../stage/sound';
import type { SoundName } from '../../../stage/sound';
import { wholeSprite } from '../../../stage/textures';
import { cheer } from '../../../table/cheer';
import { BARE_FELT, beforePaying, feltAfter, isConcealed } from '../felt';
import { CardLayer } from './card-layer';
import { ChipLayer, stakeKey } from './chip-layer';
import { KIOSK_PLACES } from './table-places';

const RESULT_SOUNDS: Record<Outcome, SoundName> = {
  blackjack: 'fanfare',
  win: 'win',
  push: 'push',
  lose: 'loss',
  bust: 'loss',
  surrender: 'push',
};

function soundOf(event: TableEvent): SoundName | null {
  if (event.type === 'card' || event.type === 'dealer-card' || event.type === 'hole-card')
    return 'slide';
  if (event.type === 'reveal') return 'flip';
  if (event.type === 'shuffle') return 'shuffle';
  if (event.type === 'action' && event.stakeCents > 0) return 'chip';
  if (event.type === 'insurance-result') return 'chips';
  return event.type === 'result' ? RESULT_SOUNDS[event.outcome] : null;
}

export class BlackjackScene extends Scene {
  /** What lies on the felt at this moment of the animation. The labels above it read this too. */
  readonly felt = signal(BARE_FELT);
  /** Seats whose player has a finger on their face-down cards. */
  readonly looking = signal<ReadonlySet<number>>(new Set());
  private readonly cards: CardLayer;
  private readonly chips: ChipLayer;
  private betting: readonly (SeatView | null)[] = [];
  /** The felt as the chips have it, while a dealer has yet to confirm real cards. */
  private unpaid: BlackjackView | null = null;
  private hasShown = false;

  constructor(
    private readonly rules: BlackjackRules,
    readonly places = KIOSK_PLACES,
  ) {
    super();
    this.cards = new CardLayer(this.timeline, places);
    this.chips = new ChipLayer(this.timeline, places);
    const cloth = wholeSprite((scale) => places.paint(scale, feltLegends(rules)));
    this.root.addChild(cloth, this.cards, this.chips);
  }

  /** Seats whose first cards lie face down, whether or not someone is looking. */
  get concealedSeats(): number[] {
    const felt = this.felt.value;
    const seats = this.rules.cardsFaceUp
      ? []
      : felt.seats.filter((seat) => isConcealed(felt, seat));
    return seats.map(({ seat }) => seat);
  }

  show(
    felt: BlackjackView | null,
    betting: readonly (SeatView | null)[],
    awaitsConfirm = false,
  ): void {
    this.unpaid = felt && awaitsConfirm ? beforePaying(felt) : null;
    this.felt.value = felt ?? BARE_FELT;
    this.betting = betting;
    this.arrange(!this.hasShown);
    this.hasShown = true;
  }

  look(seat: number, isLooking: boolean): void {
    const seats = new Set(this.looking.value);
    if (isLooking) seats.add(seat);
    else seats.delete(seat);
    this.looking.value = seats;
    this.arrange(false);
  }

  async perform(event: TableEvent): Promise<void> {
    if (this.timeline.isOver) return;
    const sound = soundOf(event);
    if (sound) playSound(sound);
    if (event.type === 'shuffle') return this.cards.shuffle(EVENT_MS.shuffle);
    if (event.type === 'peek') return this.cards.peek(EVENT_MS.peek);
    if (event.type === 'round-start') {
      this.betting = [];
      this.looking.value = new Set();
    } else if (event.type === 'insurance-result') {
      void this.chips.settle(stakeKey(event.seat, 'insurance'), event.netCents);
    } else if (event.type === 'result') {
      void this.chips.settle(stakeKey(event.seat, event.hand), event.netCents);
    } else if (event.type === 'round-end') {
      this.cheerWinners(this.felt.peek());
    }
    this.felt.value = feltAfter(this.felt.peek(), event);
    this.unpaid &&= feltAfter(this.unpaid, event);
    this.arrange(false);
    await this.timeline.pause(eventMs(event));
  }

  private cheerWinners({ seats }: BlackjackView): void {
    const results = seats.map(({ seat, hands, insuranceCents, insuranceNetCents }) => ({
      seat,
      at: middleOf(must(this.places.handPlaces(seat, [2])[0], 'place for a hand').box),
      netCents: sumOf(hands, ({ result }) => result?.netCents ?? 0) + (insuranceNetCents ?? 0),
      stakeCents: sumOf(hands, (hand) => hand.stakeCents) + insuranceCents,
    }));
    cheer(this, results);
  }

  private arrange(isInstant: boolean): void {
    if (this.timeline.isOver) return;
    const hidden = new Set(this.concealedSeats.filter((seat) => !this.looking.peek().has(seat)));
    this.cards.arrange(this.felt.peek(), hidden, isInstant);
    this.chips.arrange(this.unpaid ?? this.felt.peek(), this.betting, isInstant);
  }
}
