// Picks real bets for the lesson on expected value: the commonest odds to work through, and the
// next commonest as an exercise.
import { plural, t } from '@lingui/core/macro';
import { WHEELS } from '../../../contract/games/roulette';
import type { RouletteRules, Spot } from '../../../contract/games/roulette';
import type { Exercise } from '../../../contract/lesson/pages';
import { moneyText, signedMoneyText, sumOf } from '../../../contract/money';
import type { WorkedBet } from '../../game-lesson';
import { spotNetCents } from '../layout';
import { spotNamed } from '../spin';
import type { SpinAppraisal } from './appraise';

/** The first easy bet that was made at some odds, or else the first, and how many were made. */
interface Example {
  count: number;
  roundId: number;
  rules: RouletteRules;
  spot: Spot;
  cents: number;
  pocket: string;
}

/** One that needs no explaining, for a stake that cannot be taken for a count of pockets. */
function isEasy({ spot, cents }: Pick<Example, 'spot' | 'cents'>): boolean {
  return cents <= 1000 && (spot.kind === 'straight' || ['red', 'black'].includes(spot.id));
}

function storyOf({ roundId, spot, cents }: Example): string {
  const { id, pays } = spot;
  const bet = moneyText(cents);
  const numbers = spot.pockets.length;
  if (id === 'red') return t`In round ${roundId}, a player bet ${bet} on red, which pays 1 to 1.`;
  if (id === 'black')
    return t`In round ${roundId}, a player bet ${bet} on black, which pays 1 to 1.`;
  return numbers === 1
    ? t`In round ${roundId}, a player bet ${bet} on the number ${id}, which pays ${pays} to 1.`
    : t`In round ${roundId}, a player made a ${bet} roulette bet that covers ${numbers} numbers and pays ${pays} to 1.`;
}

function worked(example: Example): WorkedBet {
  const { rules, spot, cents, pocket } = example;
  const netAt = (landing: string): number => spotNetCents(rules, spot, cents, landing);
  const nameOf = (netCents: number): string => {
    if (netCents > 0) return t`Winning pockets`;
    return netCents === -cents ? t`Losing pockets` : t`Pockets that give half back`;
  };
  const outcomes = [...Map.groupBy(WHEELS[rules.wheel], netAt)]
    .map(([netCents, { length }]) => ({ name: nameOf(netCents), ways: length, netCents }))
    .sort((a, b) => b.netCents - a.netCents);
  return {
    story: storyOf(example),
    betCents: cents,
    netCents: netAt(pocket),
    outcomes,
    isExact: true,
  };
}

export class BetStudy {
  private readonly byOdds = new Map<number, Example>();

  add({ record: { rules, pocket }, seats }: SpinAppraisal, roundId: number): void {
    for (const { spot: id, cents } of seats.flatMap((seat) => seat.bets)) {
      const spot = spotNamed(rules, id);
      const known = this.byOdds.get(spot.pays);
      const count = (known?.count ?? 0) + 1;
      if (known && (isEasy(known) || !isEasy({ spot, cents }))) known.count = count;
      else this.byOdds.set(spot.pays, { count, roundId, rules, spot, cents, pocket: pocket! });
    }
  }

  private commonest(): Example[] {
    return [...this.byOdds.values()].sort((a, b) => b.count - a.count);
  }

  workedBet(): WorkedBet | undefined {
    const [first] = this.commonest();
    return first && worked(first);
  }

  exercises(): Exercise[] {
    const [, second] = this.commonest();
    if (!second) return [];
    const { roundId, spot } = second;
    const { story, outcomes } = worked(second);
    const pockets = sumOf(outcomes, ({ ways }) => ways);
    const wins = spot.pockets.length;
    const terms = outcomes.map(
      ({ ways, netCents }) => `${ways}/${pockets} × (${signedMoneyText(netCents)})`,
    );
    const valueCents = sumOf(outcomes, ({ ways, netCents }) => ways * netCents) / pockets;
    const question = [
      story,
      t`It wins in ${plural(wins, { one: '# pocket', other: '# pockets' })} out of ${pockets}.`,
      outcomes.length > 2 && t`On green, half the bet is given back.`,
      t`What is its expected value?`,
    ];
    return [
      {
        id: 'bet-value',
        question: question.filter(Boolean).join(' '),
        answer: `${terms.join(' + ')} ≈ ${signedMoneyText(valueCents)}`,
        source: t`bet_dollars, win_chance and pays in round ${roundId}. The answer is in expected_dollars.`,
      },
    ];
  }
}
