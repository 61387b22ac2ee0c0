// Every game's screens. A new game adds its folder and a line here, and a line in staff-list.ts
// if a dealer can run it.
import { listedId } from '../../main/contract/games/stall-design';
import { say } from '../../main/contract/language';
import { must } from '../../main/contract/refusal';
import type { GameId } from '../../main/contract/table';
import { blackjackScreen } from './blackjack/screen';
import type { GameScreen } from './game-screen';
import { rouletteScreen } from './roulette/screen';
import { stallScreen } from './stall/screen';

const GAME_SCREENS: Record<GameId, GameScreen> = {
  blackjack: blackjackScreen,
  roulette: rouletteScreen,
  stall: stallScreen,
};

export function screenOf(game: GameId): GameScreen {
  return must(GAME_SCREENS[listedId(game)], `screen for ${game}`);
}

export function allScreens(): GameScreen[] {
  return Object.values(GAME_SCREENS);
}

export function gameName(game: GameId): string {
  return say(screenOf(game).name);
}
