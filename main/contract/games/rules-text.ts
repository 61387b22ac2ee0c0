// The rules in force, in words: for the felt, "How to play" and the printed sheet.
import { t } from '@lingui/core/macro';
import { moneyText } from '../money';
import type { Settings } from '../settings';
import type { BlackjackRules } from './blackjack';
import { WHEELS } from './roulette';
import type { RouletteRules, Spot, SpotKind } from './roulette';

export interface RulesSection {
  title: string;
  points: string[];
}

const NATURAL_PAYS = { '3:2': '3 to 2', '6:5': '6 to 5', '1:1': '1 to 1' } as const;
const DOUBLE_ON = {
  any: 'any two cards',
  '9-11': 'two cards that make a hard 9, 10 or 11',
  '10-11': 'two cards that make a hard 10 or 11',
} as const;
const HOLE_CARD = {
  peek: 'With an ace or a ten showing, the dealer checks for blackjack before you play.',
  'none-original':
    'The dealer takes a second card only after you play. A dealer blackjack takes just your first bet.',
  'none-all':
    'The dealer takes a second card only after you play. A dealer blackjack takes doubles and splits too.',
} as const;

const only = (applies: boolean, point: string): string[] => (applies ? [point] : []);

export function feltLegends(rules: BlackjackRules): [string, string, string] {
  const draws = rules.dealerHitsSoft17 ? 'Dealer hits soft 17' : 'Dealer stands on all 17s';
  const extras = [
    ...only(rules.holeCard !== 'peek', 'No hole card'),
    ...only(rules.doubleOn !== 'any', `Double on ${rules.doubleOn.replace('-', ' to ')}`),
    ...only(rules.surrender === 'late', 'Surrender allowed'),
  ];
  return [
    `Blackjack pays ${NATURAL_PAYS[rules.blackjackPays]}`,
    [draws, ...extras].join('  ·  '),
    rules.insurance ? 'Insurance pays 2 to 1' : '',
  ];
}

/** On the sheet, which has every game, each title names this one. */
export function blackjackSections(
  rules: BlackjackRules,
  settings: Settings,
  where: 'table' | 'sheet' = 'table',
): RulesSection[] {
  const isSheet = where === 'sheet';
  const afterSplit = rules.doubleAfterSplit ? 'also after a split' : 'but not after a split';
  const aces = rules.hitSplitAces ? 'play like any hand' : 'get one card each';
  const resplit = rules.resplitAces && rules.maxSplitHands > 2 ? ' and may be split again' : '';
  return [
    {
      title: isSheet ? t`Blackjack: the aim` : t`The aim`,
      points: [
        'Get closer to 21 than the dealer. Go over 21 and you are bust: you lose.',
        'J, Q and K count 10. An ace counts 11 (a "soft" hand), or 1 if 11 would bust you.',
        `A win pays 1 to 1, and a tie is a push: your bet comes back.`,
        `21 in your first two cards is a blackjack, and pays ${NATURAL_PAYS[rules.blackjackPays]}.`,
        `Bet from ${moneyText(settings.blackjackMinCents)} to ${moneyText(settings.blackjackMaxCents)}.`,
      ],
    },
    {
      title: isSheet ? t`Blackjack: your choices` : t`Your choices`,
      points: [
        'Hit: take a card.',
        'Stand: keep what you have.',
        `Double: double your bet and take just one card. On ${DOUBLE_ON[rules.doubleOn]}, ${afterSplit}.`,
        `Split: match your bet to make a pair into two hands${rules.maxSplitHands > 2 ? `, and again up to ${rules.maxSplitHands}` : ''}. Split aces ${aces}${resplit}.`,
        ...only(
          rules.surrender === 'late',
          'Surrender: give up your first two cards, and get half your bet back.',
        ),
      ],
    },
    {
      title: isSheet ? t`Blackjack: the dealer` : t`The dealer`,
      points: [
        `The dealer has no choices: draw to 17, and ${rules.dealerHitsSoft17 ? 'draw again on a soft 17' : 'then stand'}.`,
        HOLE_CARD[rules.holeCard],
        ...only(
          rules.insurance,
          'Insurance: when an ace shows, you may bet half as much again that the dealer has blackjack. It pays 2 to 1.',
        ),
        ...only(
          !rules.cardsFaceUp,
          'Your first two cards lie face down. Hold a finger on them to look.',
        ),
        `The shoe holds ${rules.decks === 1 ? 'one deck' : `${rules.decks} decks`}.`,
      ],
    },
  ];
}

export const SPOT_KINDS: Record<SpotKind, { name: string; where: string }> = {
  straight: { name: 'Single number', where: 'On the number' },
  split: { name: 'Split', where: 'On the line between two' },
  street: { name: 'Street', where: 'At the foot of a line of three' },
  trio: { name: 'Trio', where: 'Where three meet, beside a zero' },
  corner: { name: 'Corner', where: 'Where four meet' },
  'top-line': { name: 'Top line', where: 'At the foot, between 0 and 1' },
  'six-line': { name: 'Six line', where: 'At the foot, between two streets' },
  dozen: { name: 'Dozen', where: '1 to 12, 13 to 24, 25 to 36' },
  column: { name: 'Column', where: 'On "2 to 1"' },
  'even-money': { name: 'Even money', where: 'Red, black, odd, even, low, high' },
};

export function spotName({ id, kind, pockets }: Spot): string {
  const range = `${pockets[0]} to ${pockets.at(-1)}`;
  if (kind === 'straight') return `Number ${id}`;
  if (kind === 'dozen' || id === 'low' || id === 'high') return range;
  if (kind === 'column') return `Column ${pockets[0]}, ${pockets[1]} … ${pockets.at(-1)}`;
  if (kind === 'even-money') return id.charAt(0).toUpperCase() + id.slice(1);
  return `${SPOT_KINDS[kind].name} ${kind === 'six-line' ? range : pockets.join(', ')}`;
}

export function rouletteSection(rules: RouletteRules, settings: Settings): RulesSection {
  const zeros = rules.wheel === 'double-zero' ? '0 or 00' : '0';
  return {
    title: 'Roulette',
    points: [
      `The ball lands in one of ${WHEELS[rules.wheel].length} pockets, each as likely as any other. Chips that cover it win.`,
      `Bet from ${moneyText(settings.rouletteMinCents)} to ${moneyText(settings.rouletteMaxCents)} a spin, with at most ${moneyText(settings.rouletteInsideMaxCents)} on one spot among the numbers.`,
      rules.halfBack
        ? `On ${zeros}, even-money bets lose only half. Dozens and columns lose all.`
        : `On ${zeros}, even-money bets, dozens and columns all lose.`,
      'The wheel has no memory: no number is ever "due", whatever came before.',
    ],
  };
}
