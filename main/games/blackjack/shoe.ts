import type { Random } from '../random';
import { DECK_SIZE } from './card';
import type { Card } from './card';
import type { CardSource } from './dealing';

/** A hand averages under three cards; this leaves room for splits. */
const RESERVE_CARDS_PER_HAND = 5;

export interface ShoeState {
  decks: number;
  /** Discards, then the cards on the table, then those still in the shoe. */
  cards: Card[];
  tableFrom: number;
  shoeFrom: number;
  hole: Card | null;
}

function newDecks(decks: number): Card[] {
  return Array.from({ length: decks * DECK_SIZE }, (_, index) => index % DECK_SIZE);
}

/**
 * Shuffles as it deals: each draw is one step of Fisher and Yates's shuffle. The odds are those of
 * a shoe shuffled beforehand, but no order of future cards exists, so a saved fair cannot leak it.
 */
export class Shoe implements CardSource {
  hole: Card | null;
  readonly decks: number;
  private cards: Card[];
  private tableFrom: number;
  private shoeFrom: number;

  constructor(
    state: ShoeState,
    private readonly random: Random,
  ) {
    this.decks = state.decks;
    this.cards = [...state.cards];
    this.tableFrom = state.tableFrom;
    this.shoeFrom = state.shoeFrom;
    this.hole = state.hole;
  }

  static fresh(decks: number, random: Random): Shoe {
    return new Shoe(
      { decks, cards: newDecks(decks), tableFrom: 0, shoeFrom: 0, hole: null },
      random,
    );
  }

  get state(): ShoeState {
    const { decks, cards, tableFrom, shoeFrom, hole } = this;
    return { decks, cards, tableFrom, shoeFrom, hole };
  }

  /** Discards the last round's cards. Returns whether the shoe had to be shuffled. */
  startRound(seatCount: number): boolean {
    const size = this.decks * DECK_SIZE;
    const cutCardIsOut = this.shoeFrom >= size * 0.75;
    const isLow = size - this.shoeFrom < (seatCount + 1) * RESERVE_CARDS_PER_HAND;
    this.tableFrom = this.shoeFrom;
    if (cutCardIsOut || isLow) this.shuffle();
    return cutCardIsOut || isLow;
  }

  /** Only between rounds. */
  shuffle(): void {
    if (this.cards.length > this.decks * DECK_SIZE) this.cards = newDecks(this.decks);
    this.tableFrom = this.shoeFrom = 0;
  }

  draw(): Card {
    if (this.shoeFrom === this.cards.length) this.refill();
    const { cards } = this;
    const chosen = this.shoeFrom + this.random(cards.length - this.shoeFrom);
    const card = cards[chosen] as Card;
    cards[chosen] = cards[this.shoeFrom] as Card;
    cards[this.shoeFrom++] = card;
    return card;
  }

  /** Out of cards in mid-round: take the earlier rounds' discards or, failing those, a new deck. */
  private refill(): void {
    const discards = this.cards.splice(0, this.tableFrom);
    this.tableFrom = 0;
    this.shoeFrom = this.cards.length;
    this.cards.push(...(discards.length > 0 ? discards : newDecks(1)));
  }
}
