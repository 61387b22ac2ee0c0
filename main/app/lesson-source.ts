import type { Fair } from '../fair/fair';
import { GAME_LIST } from '../games/list';
import type { LessonSource } from '../jobs/lesson-tasks';

/** What a worker needs in order to read the fair's rounds and weigh them. */
export function sourceOf({ store, record }: Fair): LessonSource {
  const solved = GAME_LIST.flatMap((game): [string, unknown][] => {
    const { rules } = game.terms(record.settings);
    return game.slowOdds?.isWarm(rules) ? [[game.id, game.slowOdds.analyse(rules)]] : [];
  });
  return { file: store.file, solved };
}
