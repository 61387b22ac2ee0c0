import { msg } from '@lingui/core/macro';
import { labelValue } from '../../contract/games/stall';
import type {
  CardAspect,
  Device,
  PlayFaces,
  PrizeTest,
  StallBet,
  StallGame,
} from '../../contract/games/stall';
import { sumOf } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';

export function aspectOf(card: string, by: CardAspect = 'rank'): string {
  if (by === 'rank') return card.charAt(0);
  const suit = card.slice(-1);
  if (by === 'suit') return suit;
  return suit === 'h' || suit === 'd' ? 'red' : 'black';
}

function longestRun(values: number[]): number {
  const runFrom = (value: number): number => (values.includes(value) ? 1 + runFrom(value + 1) : 0);
  return Math.max(...values.map(runFrom));
}

/** The whole number that a test finds in its device's faces. */
export function measure(test: PrizeTest, device: Device, faces: string[]): number {
  const labels = device.kind === 'cards' ? faces.map((card) => aspectOf(card, test.by)) : faces;
  const values = (): number[] => labels.map((label) => must(labelValue(device, label), 'value'));
  switch (test.test) {
    case 'count':
      return labels.filter((label) => test.faces?.includes(label)).length;
    case 'alike':
      return Math.max(...labels.map((label) => labels.filter((other) => other === label).length));
    case 'different':
      return new Set(labels).size;
    case 'total':
      return sumOf(values(), (value) => value);
    case 'highest':
      return Math.max(...values());
    case 'lowest':
      return Math.min(...values());
    case 'run':
      return longestRun(values());
  }
}

export function accepts(
  { is, min = -Infinity, max = Infinity }: PrizeTest,
  found: number,
): boolean {
  return is ? is.includes(found) : found >= min && found <= max;
}

function holds(test: PrizeTest, game: StallGame, faces: PlayFaces): boolean {
  const { device = 0 } = test;
  return accepts(
    test,
    measure(test, must(game.devices[device], 'device'), must(faces[device], 'faces')),
  );
}

/** The place in `bet.prizes` of the first prize whose tests all hold, or null. */
export function prizeWon(game: StallGame, bet: StallBet, faces: PlayFaces): number | null {
  const index = bet.prizes.findIndex(({ when }) => when.every((test) => holds(test, game, faces)));
  return index < 0 ? null : index;
}

export function betNamed(game: StallGame, name: string, field = 'on'): StallBet {
  const bet = game.bets.find((known) => known.name === name);
  if (bet) return bet;
  const given = JSON.stringify(name);
  const choices = game.bets.map((known) => JSON.stringify(known.name)).join(', ');
  throw new Refusal(
    'invalid',
    msg`${field} is ${given}, which is not a bet of this game. Choose from ${choices}.`,
  );
}

/** How many times the cost a stake is. Any other stake is refused. */
export function stakeMultiple(
  { costCents }: StallGame,
  stakeCents: number,
  field = 'amount',
): number {
  if (stakeCents > 0 && stakeCents % costCents === 0) return stakeCents / costCents;
  throw new Refusal(
    'invalid',
    msg`${field} must be a multiple of the cost, ${costCents} cents, not ${stakeCents}.`,
  );
}

/** What the stall pays for a prize from `prizeWon`. The stake itself is never handed back. */
export function payoutCents(bet: StallBet, prize: number | null, multiple: number): number {
  return prize === null ? 0 : must(bet.prizes[prize], 'prize').prizeCents * multiple;
}
