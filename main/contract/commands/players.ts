import { z } from 'zod';
import { playerPin, rowId, shortText } from './fields';
import { ticketOrder } from './papers';

/** What the organiser does about one player. */
export const playerCommands = {
  'issue-tickets': z.strictObject(ticketOrder),
  'list-players': z.strictObject({ search: shortText.default('') }),
  'player-card': z.strictObject({ playerId: rowId }),
  'rename-player': z.strictObject({ playerId: rowId, name: shortText }),
  'exclude-player': z.strictObject({ playerId: rowId, excluded: z.boolean() }),
  'reset-player-pin': z.strictObject({ playerId: rowId, pin: playerPin }),
  'reissue-ticket': z.strictObject({ playerId: rowId }),
};

export interface PlayerLine {
  playerId: number;
  name: string;
  balanceCents: number;
  tookPart: boolean;
  excluded: boolean;
}

export interface PlayerCard extends PlayerLine {
  publicName: string;
  externalId: string | null;
  isOnRoster: boolean;
  isSeated: boolean;
  hasPin: boolean;
  rounds: number;
  rank: number | null;
  ticketCode: string | null;
}

export interface PlayerResults {
  'issue-tickets': { ticketIds: number[] };
  'list-players': { players: PlayerLine[]; total: number };
  'player-card': PlayerCard;
}
