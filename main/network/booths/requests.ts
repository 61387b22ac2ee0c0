import { randomUUID } from 'node:crypto';
import { linkCommands } from '../../contract/commands/booths';
import { thisComputersCommands } from '../../contract/commands/computer';
import type { CommandType, InputOf, Request } from '../../contract/requests';

const ABOUT_THIS_COMPUTER = new Set<unknown>([
  'quit',
  ...Object.keys(linkCommands),
  ...Object.keys(thisComputersCommands),
]);

/** Of a request that has not been checked yet. */
export const typeOf = (request: unknown): unknown => (request as Request | null)?.type;

/** A joined computer answers these itself, and a host takes them from no other. */
export const isAboutThisComputer = (request: unknown): boolean =>
  ABOUT_THIS_COMPUTER.has(typeOf(request));

export function newRequest<Type extends CommandType>(
  type: Type,
  input: InputOf<Type>,
): Request<Type> {
  return { id: randomUUID(), type, input };
}
