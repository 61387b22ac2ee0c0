import { msg } from '@lingui/core/macro';
import { Refusal } from '../contract/refusal';
import type { CommandType, ParsedInputOf, ParsedRequest, ResultOf } from '../contract/requests';
import type { Context } from './context';
import { requireState } from './fair-record';
import type { PinToHash } from './staff/pin-hash';

export interface Handler<Type extends CommandType> {
  /** Changes nothing stored, so needs no stored reply and works after the fair is finalised. */
  reads?: true;
  /** Refused if the table has moved on since the screen last saw it. */
  checksRevision?: true;
  worksWhenFinal?: true;
  /** For a phone, what `run` will give `context.hashPin` is hashed first, on another thread. */
  pinToHash?(context: Context, input: ParsedInputOf<Type>): PinToHash | null;
  /** For what a schema cannot know, such as the ids of the games and their moves. */
  checkInput?(input: ParsedInputOf<Type>): void;
  run(context: Context, input: ParsedInputOf<Type>): ResultOf<Type>;
}

export type Handlers<Commands> = { [Type in keyof Commands & CommandType]: Handler<Type> };

export function requireRightMoment(
  context: Context,
  handler: Handler<CommandType>,
  request: ParsedRequest,
): void {
  handler.checkInput?.(request.input);
  if (!handler.reads && !handler.worksWhenFinal)
    requireState(context.fair, 'open', 'preparing', 'paused', 'closed');
  if (handler.checksRevision && request.revision !== context.table.revision) {
    throw new Refusal('stale', msg`That came too late: the table has moved on. Take another look.`);
  }
}
