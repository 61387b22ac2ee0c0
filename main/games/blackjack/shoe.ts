import type { Random } from '../random';
import { DECK_SIZE, TEN, valueOf } from './card';
import type { Card } from './card';
import type { CardSource } from './dealing';

/** A hand averages under three cards; this leaves room for splits. */
const RESERVE_CARDS_PER_HAND = 5;

/** A card's character is this plus its number. None of the 52 needs escaping in JSON. */
export const FIRST_CARD_CODE = 35;

export interface ShoeState {
  decks: number;
  /** A character each: discards, then the cards on the table, then those still in the shoe. */
  cards: string;
  tableFrom: number;
  shoeFrom: number;
  hole: Card | null;
}

const DECK = String.fromCharCode(
  ...Array.from({ length: DECK_SIZE }, (_, card) => FIRST_CARD_CODE + card),
);

function codesOf(cards: string): number[] {
  const codes = new Array<number>(cards.length);
  for (let at = 0; at < cards.length; at++) codes[at] = cards.charCodeAt(at);
  return codes;
}

/**
 * Shuffles as it deals: each draw is one step of Fisher and Yates's shuffle. The odds are those of
 * a shoe shuffled beforehand, but no order of future cards exists, so a saved fair cannot leak it.
 */
export class Shoe implements CardSource {
  hole: Card | null;
  readonly decks: number;
  private codes: number[];
  private tableFrom: number;
  private shoeFrom: number;

  constructor(
    state: ShoeState,
    private readonly random: Random,
  ) {
    this.decks = state.decks;
    this.codes = codesOf(state.cards);
    this.tableFrom = state.tableFrom;
    this.shoeFrom = state.shoeFrom;
    this.hole = state.hole;
  }

  static fresh(decks: number, random: Random): Shoe {
    return new Shoe(
      { decks, cards: DECK.repeat(decks), tableFrom: 0, shoeFrom: 0, hole: null },
      random,
    );
  }

  get state(): ShoeState {
    const { decks, codes, tableFrom, shoeFrom, hole } = this;
    return { decks, cards: String.fromCharCode(...codes), tableFrom, shoeFrom, hole };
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

  /** How many of each value, from the ace to the ten, are out from earlier rounds. */
  get discardCounts(): number[] {
    const counts = new Array<number>(TEN).fill(0);
    for (let at = 0; at < this.tableFrom; at++)
      counts[valueOf(this.codes[at]! - FIRST_CARD_CODE) - 1]!++;
    return counts;
  }

  /** Only between rounds. */
  shuffle(): void {
    if (this.codes.length > this.decks * DECK_SIZE) this.codes = codesOf(DECK.repeat(this.decks));
    this.tableFrom = this.shoeFrom = 0;
  }

  draw(): Card {
    if (this.shoeFrom === this.codes.length) this.refill();
    const { codes } = this;
    const chosen = this.shoeFrom + this.random(codes.length - this.shoeFrom);
    const code = codes[chosen] as number;
    codes[chosen] = codes[this.shoeFrom] as number;
    codes[this.shoeFrom++] = code;
    return code - FIRST_CARD_CODE;
  }

  /** Out of cards in mid-round: take the earlier rounds' discards or, failing those, a new deck. */
  private refill(): void {
    const discards = this.codes.splice(0, this.tableFrom);
    this.tableFrom = 0;
    this.shoeFrom = this.codes.length;
    this.codes.push(...(discards.length > 0 ? discards : codesOf(DECK)));
  }
}
