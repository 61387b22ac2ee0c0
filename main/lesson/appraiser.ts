// The lesson's only way to the games: it asks each round's game what the round was expected to pay.
import type { StoredRound } from '../fair/history/rounds';
import type { Game } from '../games/game';
import type { Appraisal } from '../games/game-lesson';
import { GAME_LIST, gameOf } from '../games/list';

/** A dealer's mode may keep a kind of record of its own, which holds results but not the play. */
export function hasOdds(kind: string): boolean {
  return GAME_LIST.some(({ id }) => id === kind);
}

/** Whether some of a game's rounds may be of skill, so that each must be looked at. */
export function mayBeSkill(kind: string): boolean {
  return GAME_LIST.some(({ id, lesson }) => id === kind && lesson.hasOdds !== undefined);
}

export function isSkill({ record }: Pick<StoredRound, 'record'>): boolean {
  return mayBeSkill(record.kind) && !gameOf(record).lesson.hasOdds?.(record);
}

/** Null for a round that is open or void, or whose odds are unknown. */
export function appraise(
  round: Pick<StoredRound, 'status' | 'record'>,
): { game: Game; appraisal: Appraisal } | null {
  if (round.status !== 'settled' || !hasOdds(round.record.kind) || isSkill(round)) return null;
  const game = gameOf(round.record);
  return { game, appraisal: game.lesson.appraise(round.record) };
}
