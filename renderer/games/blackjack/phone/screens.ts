import './blackjack.css';
import type { PhoneGameScreens } from '../../../phone/game';
import { loadCards } from '../../../phone/parts/court-cards';
import { Replay } from './hands';
import { HowToPlay } from './how-to-play';
import { Table } from './table';

export async function load(): Promise<PhoneGameScreens> {
  await loadCards();
  return { Table, HowToPlay, Replay };
}
