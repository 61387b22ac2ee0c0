// Writes the three lessons and their appendix from a fair's figures. Each lesson has pages that hold
// for any game, followed by those that the games' own studies wrote.
import { t } from '@lingui/core/macro';
import type { Course, Lesson } from '../../contract/lesson/pages';
import { numberText } from '../../contract/lesson/lesson-text';
import { moneyText, signedMoneyText } from '../../contract/money';
import type { Topic } from '../../games/game-lesson';
import type { Facts } from '../debrief';
import type { Rerun } from '../rerun';
import { appendixPages } from './appendix';
import { boldPlayPage } from './bold-play';
import { expectedValueExercises, expectedValuePages } from './expected-value';
import { largeNumbersExercises, largeNumbersPages } from './large-numbers';
import { partsPages, pathsPages } from './players';

function noticesOf({ fair, className, players, take }: Facts): string[] {
  const notices = [
    fair.rehearsal && t`This was a rehearsal.`,
    !fair.final && t`The results are not final.`,
    className !== undefined &&
      t`Only the players of ${className} are counted. Ranks and the re-run are those of the whole fair.`,
    players.length === 0
      ? t`Nobody has joined yet.`
      : take.length === 1 && t`No round with known odds has been played yet.`,
  ];
  return notices.filter((notice) => notice !== false);
}

export function courseOf(facts: Facts, rerun: Rerun): Course {
  const end = facts.take.at(-1)!;
  const findings = facts.games.map((game) => game.findings);
  const withGames = (topic: Topic, lesson: Lesson): Lesson => ({
    ...lesson,
    pages: [...lesson.pages, ...findings.flatMap(({ pages }) => pages?.[topic] ?? [])],
    exercises: [
      ...findings.flatMap(({ exercises }) => exercises?.[topic] ?? []),
      ...lesson.exercises,
    ],
  });
  return {
    fair: facts.fair,
    notices: noticesOf(facts),
    headline: [
      [t`Players`, numberText(facts.players.length)],
      [t`Rounds with known odds`, numberText(end.rounds)],
      [t`Bets`, moneyText(end.stakedCents)],
      [t`Expected result`, signedMoneyText(-end.expectedCents)],
      [t`Actual result`, signedMoneyText(-end.actualCents)],
    ],
    lessons: [
      withGames('expected-value', {
        title: t`Expected value`,
        question: t`What is a bet really worth?`,
        pages: [...expectedValuePages(facts), ...partsPages(facts)],
        exercises: expectedValueExercises(facts),
      }),
      withGames('large-numbers', {
        title: t`The law of large numbers`,
        question: t`If we played for long enough, would luck even out?`,
        pages: [
          ...largeNumbersPages(facts),
          ...pathsPages(facts),
          boldPlayPage(rerun, facts.settings),
        ],
        exercises: largeNumbersExercises(facts),
      }),
      withGames('memory', {
        title: t`The shoe remembers and the wheel does not`,
        question: t`Can what has happened tell you what comes next?`,
        pages: [],
        exercises: [],
      }),
    ],
    appendix: appendixPages(facts, rerun),
  };
}
