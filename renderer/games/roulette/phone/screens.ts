import './roulette.css';
import type { PhoneGameScreens } from '../../../phone/game';
import { HowToPlay } from './how-to-play';
import { Replay } from './pocket';
import { Table } from './table';

export const screens: PhoneGameScreens = { Table, HowToPlay, Replay };
