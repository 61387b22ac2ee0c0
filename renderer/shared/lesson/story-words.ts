import type { Story } from '../../../main/contract/lesson/lesson';
import { counted, mistakeText, roughDollars } from '../../../main/contract/lesson/lesson-text';
import { moneyText } from '../../../main/contract/money';

/** Luck within this many standard deviations of nothing is hardly luck. */
const LITTLE_LUCK = 0.25;
const GREAT_LUCK = 2;

function luckWords({ parts: { luckCents }, swingCents }: Story): string {
  if (Math.abs(luckCents) <= LITTLE_LUCK * swingCents) return 'luck hardly came into it';
  const very = Math.abs(luckCents) > GREAT_LUCK * swingCents ? 'very ' : '';
  return `you were ${very}${luckCents > 0 ? 'lucky' : 'unlucky'}`;
}

/** The answer to "Good or lucky?" in a line. */
export function verdictOf(story: Story): string {
  const { rounds, decisions, mistakes } = story;
  if (rounds === 0) return 'No rounds with recorded odds yet.';
  const luck = luckWords(story);
  if (decisions === 0) return `${luck.charAt(0).toUpperCase()}${luck.slice(1)}.`;
  return `${mistakes === 0 ? 'No mistakes' : counted(mistakes, 'mistake')}, and ${luck}.`;
}

export function mistakeWords({ costliest, decisions }: Story): string {
  if (!costliest) {
    return decisions === 0
      ? 'You had no blackjack choices to make.'
      : 'Every choice was the best one. Well played!';
  }
  const cost = costliest.costCents < 0.5 ? 'under a cent' : moneyText(costliest.costCents);
  return `${mistakeText(costliest)} cost ${cost} on average. The best play was to ${costliest.best}.`;
}

/** Each part's name, its amount, and what it means. */
export function partsOf(story: Story): [name: string, cents: number, meaning: string][] {
  const { parts, decisions, mistakes, stakedCents, swingCents } = story;
  return [
    ['House edge', parts.edgeCents, `What ${moneyText(stakedCents)} of bets lose on average`],
    [
      'Your choices',
      parts.choicesCents,
      `${counted(mistakes, 'mistake')} in ${counted(decisions, 'choice')}`,
    ],
    ['Luck', parts.luckCents, `A typical swing for your bets: ±${roughDollars(swingCents)}`],
  ];
}
