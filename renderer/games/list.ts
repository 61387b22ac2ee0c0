// Every game's screens. A new game adds its folder and a line here, and a line in staff-list.ts
// if a dealer can run it.
import type { RoundStory } from '../../main/contract/history';
import { say } from '../../main/contract/language';
import { must } from '../../main/contract/refusal';
import { GAMES } from '../../main/contract/table';
import type { Game } from '../../main/contract/table';
import { blackjackScreen } from './blackjack/screen';
import type { GameScreen } from './game-screen';
import { rouletteScreen } from './roulette/screen';

const GAME_SCREENS: Record<Game, GameScreen> = {
  blackjack: blackjackScreen,
  roulette: rouletteScreen,
};

export function screenOf(game: Game): GameScreen {
  return GAME_SCREENS[game];
}

export function gameName(game: Game): string {
  return say(screenOf(game).name);
}

export function gameOf({ play }: RoundStory): Game {
  const game = GAMES.find((each) => screenOf(each).playKinds.includes(play.kind));
  return must(game, play.kind);
}
