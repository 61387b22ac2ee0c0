import type { Outcome, Total } from '../../contract/games/blackjack';
import { ACE, valueOf } from './card';
import type { Card } from './card';

export class Hand {
  readonly cards: Card[] = [];
  /** The best total: an ace counts 11 unless that passes 21. */
  points = 0;
  soft = false;
  wasSplit = false;
  surrendered = false;
  /** Stood, doubled or surrendered. */
  finished = false;
  outcome: Outcome | null = null;
  netCents = 0;

  constructor(public stakeCents: number) {}

  add(card: Card): void {
    const value = valueOf(card);
    const hard = this.points - (this.soft ? 10 : 0) + value;
    this.soft = (this.soft || value === ACE) && hard <= 11;
    this.points = this.soft ? hard + 10 : hard;
    this.cards.push(card);
  }

  /** Keeps the first card, and returns a new hand that starts with the second. */
  split(): Hand {
    const [first, second] = this.cards.splice(0) as [Card, Card];
    const other = new Hand(this.stakeCents);
    this.points = 0;
    this.soft = false;
    this.wasSplit = other.wasSplit = true;
    this.add(first);
    other.add(second);
    return other;
  }

  get total(): Total {
    return { points: this.points, soft: this.soft };
  }

  get firstValue(): number {
    return valueOf(this.cards[0] as Card);
  }

  get isPair(): boolean {
    return this.cards.length === 2 && this.firstValue === valueOf(this.cards[1] as Card);
  }

  get isNatural(): boolean {
    return this.points === 21 && this.cards.length === 2 && !this.wasSplit;
  }

  get isBust(): boolean {
    return this.points > 21;
  }

  /** Whether its result depends on the dealer's total. */
  get isStanding(): boolean {
    return !this.isBust && !this.surrendered && !this.isNatural;
  }
}
