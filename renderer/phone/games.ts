// Every game on a phone. A new game adds its phone/ folder and a line here.
import { listedId } from '../../main/contract/games/stall-design';
import type { GameId } from '../../main/contract/table';
import { blackjackOnPhone } from '../games/blackjack/phone/game';
import { rouletteOnPhone } from '../games/roulette/phone/game';
import { stallOnPhone } from '../games/stall/phone/game';
import { must } from '../../main/contract/refusal';
import type { PhoneGame } from './game';

const PHONE_GAMES: Record<GameId, PhoneGame> = {
  blackjack: blackjackOnPhone,
  roulette: rouletteOnPhone,
  stall: stallOnPhone,
};

export function phoneGameOf(game: GameId): PhoneGame {
  return must(PHONE_GAMES[listedId(game)], `phone screens of ${game}`);
}

export function isOnPhones(game: GameId): boolean {
  return game in PHONE_GAMES;
}
