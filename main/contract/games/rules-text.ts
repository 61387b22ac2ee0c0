// The rules in force, in words: for the felt, "How to play" and the printed sheet.
import { msg, plural, t } from '@lingui/core/macro';
import { say } from '../language';
import type { Message } from '../language';
import { moneyText } from '../money';
import type { Settings } from '../settings';
import type { BlackjackRules } from './blackjack';
import { WHEELS } from './roulette';
import type { RouletteRules, Spot, SpotKind } from './roulette';

export interface RulesSection {
  title: string;
  points: string[];
}

const only = (applies: boolean, point: string): string[] => (applies ? [point] : []);

function naturalPays({ blackjackPays }: BlackjackRules): { won: number; staked: number } {
  const [won = 1, staked = 1] = blackjackPays.split(':').map(Number);
  return { won, staked };
}

export function feltLegends(rules: BlackjackRules): [string, string, string] {
  const { won, staked } = naturalPays(rules);
  const middle = [
    rules.dealerHitsSoft17 ? t`Dealer hits soft 17` : t`Dealer stands on all 17s`,
    ...only(rules.holeCard !== 'peek', t`No hole card`),
    ...only(rules.doubleOn === '9-11', t`Double on 9 to 11`),
    ...only(rules.doubleOn === '10-11', t`Double on 10 to 11`),
    ...only(rules.surrender === 'late', t`Surrender allowed`),
  ];
  return [
    t`Blackjack pays ${won} to ${staked}`,
    middle.join('  ·  '),
    rules.insurance ? t`Insurance pays 2 to 1` : '',
  ];
}

function doubleText({ doubleOn, doubleAfterSplit }: BlackjackRules): string {
  const [alsoAfterSplit, notAfterSplit] = {
    any: [t`On any two cards, also after a split.`, t`On any two cards, but not after a split.`],
    '9-11': [
      t`On two cards that make a hard 9, 10 or 11, also after a split.`,
      t`On two cards that make a hard 9, 10 or 11, but not after a split.`,
    ],
    '10-11': [
      t`On two cards that make a hard 10 or 11, also after a split.`,
      t`On two cards that make a hard 10 or 11, but not after a split.`,
    ],
  }[doubleOn];
  const what = t`Double: double your bet and take just one card.`;
  return `${what} ${doubleAfterSplit ? alsoAfterSplit : notAfterSplit}`;
}

function splitText({ maxSplitHands, hitSplitAces, resplitAces }: BlackjackRules): string {
  const what =
    maxSplitHands > 2
      ? t`Split: match your bet to make a pair into two hands, and again up to ${maxSplitHands}.`
      : t`Split: match your bet to make a pair into two hands.`;
  const [once, again] = hitSplitAces
    ? [t`Split aces play like any hand.`, t`Split aces play like any hand and may be split again.`]
    : [t`Split aces get one card each.`, t`Split aces get one card each and may be split again.`];
  return `${what} ${resplitAces && maxSplitHands > 2 ? again : once}`;
}

function dealerPoints(rules: BlackjackRules): string[] {
  const holeCard = {
    peek: t`With an ace or a ten showing, the dealer checks for blackjack before you play.`,
    'none-original': t`The dealer takes a second card only after you play. A dealer blackjack takes just your first bet.`,
    'none-all': t`The dealer takes a second card only after you play. A dealer blackjack takes doubles and splits too.`,
  };
  const { decks } = rules;
  return [
    rules.dealerHitsSoft17
      ? t`The dealer has no choices: draw to 17, and draw again on a soft 17.`
      : t`The dealer has no choices: draw to 17, and then stand.`,
    holeCard[rules.holeCard],
    ...only(
      rules.insurance,
      t`Insurance: when an ace shows, you may bet half as much again that the dealer has blackjack. It pays 2 to 1.`,
    ),
    ...only(
      !rules.cardsFaceUp,
      t`Your first two cards lie face down. Hold a finger on them to look.`,
    ),
    plural(decks, { one: 'The shoe holds one deck.', other: 'The shoe holds # decks.' }),
  ];
}

/** On the sheet, which has every game, each title names this one. */
export function blackjackSections(
  rules: BlackjackRules,
  settings: Settings,
  where: 'table' | 'sheet' = 'table',
): RulesSection[] {
  const isSheet = where === 'sheet';
  const { won, staked } = naturalPays(rules);
  const least = moneyText(settings.blackjackMinCents);
  const most = moneyText(settings.blackjackMaxCents);
  return [
    {
      title: isSheet ? t`Blackjack: the aim` : t`The aim`,
      points: [
        t`Get closer to 21 than the dealer. Go over 21 and you are bust: you lose.`,
        t`J, Q and K count 10. An ace counts 11 (a "soft" hand), or 1 if 11 would bust you.`,
        t`A win pays 1 to 1, and a tie is a push: your bet comes back.`,
        t`21 in your first two cards is a blackjack, and pays ${won} to ${staked}.`,
        t`Bet from ${least} to ${most}.`,
      ],
    },
    {
      title: isSheet ? t`Blackjack: your choices` : t`Your choices`,
      points: [
        t`Hit: take a card.`,
        t`Stand: keep what you have.`,
        doubleText(rules),
        splitText(rules),
        ...only(
          rules.surrender === 'late',
          t`Surrender: give up your first two cards, and get half your bet back.`,
        ),
      ],
    },
    { title: isSheet ? t`Blackjack: the dealer` : t`The dealer`, points: dealerPoints(rules) },
  ];
}

export function spotKindTexts(): Record<SpotKind, { name: string; where: string }> {
  return {
    straight: { name: t`Single number`, where: t`On the number` },
    split: {
      name: t({ message: 'Split', context: 'roulette bet' }),
      where: t`On the line between two`,
    },
    street: { name: t`Street`, where: t`At the foot of a line of three` },
    trio: { name: t`Trio`, where: t`Where three meet, beside a zero` },
    corner: { name: t`Corner`, where: t`Where four meet` },
    'top-line': { name: t`Top line`, where: t`At the foot, between 0 and 1` },
    'six-line': { name: t`Six line`, where: t`At the foot, between two streets` },
    dozen: { name: t`Dozen`, where: t`1 to 12, 13 to 24, 25 to 36` },
    column: { name: t`Column`, where: t`On "2 to 1"` },
    'even-money': { name: t`Even money`, where: t`Red, black, odd, even, low, high` },
  };
}

const NAMED_SPOTS: Record<string, Message> = {
  red: msg`Red`,
  black: msg`Black`,
  odd: msg`Odd`,
  even: msg`Even`,
};

export function spotWords({ id, kind, pockets }: Spot): Message {
  const [first = '', second = ''] = pockets;
  const last = pockets.at(-1) ?? '';
  const numbers = pockets.join(', ');
  switch (kind) {
    case 'straight':
      return msg`Number ${first}`;
    case 'split':
      return msg`Split ${numbers}`;
    case 'street':
      return msg`Street ${numbers}`;
    case 'trio':
      return msg`Trio ${numbers}`;
    case 'corner':
      return msg`Corner ${numbers}`;
    case 'top-line':
      return msg`Top line ${numbers}`;
    case 'six-line':
      return msg`Six line ${first} to ${last}`;
    case 'column':
      return msg`Column ${first}, ${second} … ${last}`;
    default:
      return NAMED_SPOTS[id] ?? msg`${first} to ${last}`;
  }
}

export function spotName(spot: Spot): string {
  return say(spotWords(spot));
}

function zeroText({ wheel, halfBack }: RouletteRules): string {
  if (wheel === 'double-zero') {
    return halfBack
      ? t`On 0 or 00, even-money bets lose only half. Dozens and columns lose all.`
      : t`On 0 or 00, even-money bets, dozens and columns all lose.`;
  }
  return halfBack
    ? t`On 0, even-money bets lose only half. Dozens and columns lose all.`
    : t`On 0, even-money bets, dozens and columns all lose.`;
}

export function rouletteSection(rules: RouletteRules, settings: Settings): RulesSection {
  const pocketCount = WHEELS[rules.wheel].length;
  const least = moneyText(settings.rouletteMinCents);
  const most = moneyText(settings.rouletteMaxCents);
  const mostInside = moneyText(settings.rouletteInsideMaxCents);
  return {
    title: t`Roulette`,
    points: [
      t`The ball lands in one of ${pocketCount} pockets, each as likely as any other. Chips that cover it win.`,
      t`Bet from ${least} to ${most} a spin, with at most ${mostInside} on one spot among the numbers.`,
      zeroText(rules),
      t`The wheel has no memory: no number is ever "due", whatever came before.`,
    ],
  };
}
