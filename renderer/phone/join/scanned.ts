// What the camera has opened in this tab, until the screen that it is for can use it.
import { signal } from '@preact/signals';
import type { GameId } from '../../../main/contract/table';

/** From a stall's poster. */
export const wantedGame = signal<GameId | null>(null);
/** On a keeper's device. */
export const scannedTicket = signal<string | null>(null);
