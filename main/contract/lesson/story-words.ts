// "Good or lucky?" in words, for a player's screen and for their printed slip.
import { plural, t } from '@lingui/core/macro';
import { bestPlayText, mistakeCostText } from '../games/mistake-text';
import { moneyText } from '../money';
import type { Story } from './lesson';
import { roughDollars } from './lesson-text';

/** Luck within this many standard deviations of nothing is hardly luck. */
const LITTLE_LUCK = 0.25;
const GREAT_LUCK = 2;

function luckWords({ parts: { luckCents }, swingCents }: Story): string {
  if (Math.abs(luckCents) <= LITTLE_LUCK * swingCents) return t`Luck hardly came into it.`;
  const isGreat = Math.abs(luckCents) > GREAT_LUCK * swingCents;
  if (luckCents > 0) return isGreat ? t`You were very lucky.` : t`You were lucky.`;
  return isGreat ? t`You were very unlucky.` : t`You were unlucky.`;
}

/** The answer to "Good or lucky?" in a line. */
export function verdictOf(story: Story): string {
  const { rounds, decisions, mistakes } = story;
  if (rounds === 0) return t`No rounds with recorded odds yet.`;
  if (decisions === 0) return luckWords(story);
  const skill = plural(mistakes, { 0: 'No mistakes.', one: '# mistake.', other: '# mistakes.' });
  return `${skill} ${luckWords(story)}`;
}

export function mistakeWords({ costliest, decisions }: Story): string {
  if (costliest) return `${mistakeCostText(costliest)} ${bestPlayText(costliest)}`;
  return decisions === 0
    ? t`Your games had no right or wrong choices to make.`
    : t`Every choice was the best one. Well played!`;
}

/** Each part's name, its amount, and what it means. */
export function partsOf(story: Story): [name: string, cents: number, meaning: string][] {
  const { parts, decisions, mistakes } = story;
  const bets = moneyText(story.stakedCents);
  const swing = roughDollars(story.swingCents);
  return [
    [
      t`House edge`,
      parts.edgeCents,
      parts.edgeCents > 0
        ? t`What ${bets} of bets win on average`
        : t`What ${bets} of bets lose on average`,
    ],
    [
      t`Your choices`,
      parts.choicesCents,
      t`${plural(mistakes, { one: '# mistake', other: '# mistakes' })} in ${plural(decisions, { one: '# choice', other: '# choices' })}`,
    ],
    [t`Luck`, parts.luckCents, t`A typical swing for your bets: ±${swing}`],
  ];
}
