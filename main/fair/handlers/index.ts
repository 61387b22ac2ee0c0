import type { CommandType } from '../../contract/requests';
import { charityHandlers } from './charity';
import { dealerHandlers } from './dealer';
import { designHandlers } from './designs';
import { deskHandlers } from './desk';
import { deskPlayerHandlers } from './desk-players';
import { joiningHandlers } from './joining';
import { phoneHandlers } from './phones';
import { roomHandlers } from './room';
import { rosterHandlers } from './roster';
import { runningHandlers } from './running';
import { stallHandlers } from './stalls';
import { tableHandlers } from './table';

/** The commands that the fair serves by itself, each in one transaction. */
export const HANDLERS = {
  ...tableHandlers,
  ...joiningHandlers,
  ...runningHandlers,
  ...dealerHandlers,
  ...deskHandlers,
  ...deskPlayerHandlers,
  ...rosterHandlers,
  ...designHandlers,
  ...phoneHandlers,
  ...stallHandlers,
  ...roomHandlers,
  ...charityHandlers,
};

export type FairCommandType = keyof typeof HANDLERS;

export function isFairCommand(type: CommandType): type is FairCommandType {
  return Object.hasOwn(HANDLERS, type);
}
