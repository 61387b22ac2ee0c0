import { randomUUID } from 'node:crypto';
import { refusalFrom } from '../contract/refusal';
import type { CommandType, InputOf, ResultOf } from '../contract/requests';
import type { Caller } from './caller';
import type { Fair } from './fair';

/** Sends the fair a command from inside the app. It gives the result, or throws the refusal. */
export function ask<Type extends CommandType>(
  fair: Fair,
  caller: Caller,
  type: Type,
  input: InputOf<Type>,
  revision?: number,
): ResultOf<Type> {
  const reply = fair.handle(caller, { id: randomUUID(), type, input, revision });
  if (!reply.ok) throw refusalFrom(reply);
  return reply.result as ResultOf<Type>;
}
