import type { CommandType } from '../../contract/requests';
import type { Handler } from '../handler';
import { dealerHandlers } from './dealer';
import { deskHandlers } from './desk';
import { deskPlayerHandlers } from './desk-players';
import { joiningHandlers } from './joining';
import { rosterHandlers } from './roster';
import { runningHandlers } from './running';
import { tableHandlers } from './table';

export const HANDLERS: Partial<Record<CommandType, Handler<CommandType>>> = {
  ...tableHandlers,
  ...joiningHandlers,
  ...runningHandlers,
  ...dealerHandlers,
  ...deskHandlers,
  ...deskPlayerHandlers,
  ...rosterHandlers,
};
