// Every game's staff screens, apart from list.ts so that a player's screen never loads them.
import type { Game } from '../../main/contract/table';
import { blackjackStaffScreen } from './blackjack/staff/screen';
import { rouletteStaffScreen } from './roulette/staff/screen';
import type { StaffGameScreen } from './staff-screen';

const STAFF_SCREENS: Record<Game, StaffGameScreen> = {
  blackjack: blackjackStaffScreen,
  roulette: rouletteStaffScreen,
};

export function staffScreenOf(game: Game): StaffGameScreen {
  return STAFF_SCREENS[game];
}
