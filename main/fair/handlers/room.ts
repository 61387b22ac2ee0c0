import type { roomCommands } from '../../contract/commands/room';
import type { Handlers } from '../handler';
import {
  amendRound,
  callLastRound,
  cancelSpin,
  enterNumber,
  hurryRoom,
  setRoom,
  startRoom,
  stopRoom,
} from '../room/controls';
import { joinRoom, leaveRoom } from '../room/members';

export const roomHandlers: Handlers<typeof roomCommands> = {
  'room-set': { run: setRoom },
  'room-start': { run: startRoom },
  'room-next': { run: (context, { step }) => hurryRoom(context, step) },
  'room-last': { run: (context, { called }) => callLastRound(context, called) },
  'room-stop': { run: stopRoom },
  'room-number': { run: (context, { outcome }) => enterNumber(context, outcome) },
  'room-no-spin': { run: cancelSpin },
  'room-amend': { run: amendRound },
  'join-room': {
    run: (context, { joined }) =>
      joined ? joinRoom(context, context.table) : leaveRoom(context.table),
  },
};
