import { randomUUID } from 'node:crypto';
import type { CommandType, InputOf, Request } from '../../contract/requests';

export function newRequest<Type extends CommandType>(
  type: Type,
  input: InputOf<Type>,
): Request<Type> {
  return { id: randomUUID(), type, input };
}
