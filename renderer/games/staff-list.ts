// Every game's staff screens, apart from list.ts so that a player's screen never loads them.
import { msg } from '@lingui/core/macro';
import type { GameId } from '../../main/contract/table';
import { blackjackStaffScreen } from './blackjack/staff/screen';
import { rouletteStaffScreen } from './roulette/staff/screen';
import type { StaffGameScreen } from './staff-screen';

const STAFF_SCREENS: Record<GameId, StaffGameScreen> = {
  blackjack: blackjackStaffScreen,
  roulette: rouletteStaffScreen,
};

/** A game that is not listed gives a dealer no way to run it. */
export function staffScreenOf(game: GameId): StaffGameScreen {
  return STAFF_SCREENS[game] ?? { ways: [], start: msg`Play` };
}

export const GAME_IDS: readonly GameId[] = Object.keys(STAFF_SCREENS);
