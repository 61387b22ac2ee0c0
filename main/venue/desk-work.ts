import { randomUUID } from 'node:crypto';
import type { CommandType, InputOf, ResultOf } from '../contract/messages';
import { Refusal } from '../contract/refusal';
import { HOME_BOOTH } from '../fair/access';
import type { Clock } from '../fair/clock';
import type { Store } from '../storage/store';
import type { Premises } from './service';

export type DeskPremises = Premises & { readonly clock: Clock };

/** What every one of the desk's services requires. */
export const AT_THE_DESK = { role: 'organiser', onlyAtHome: true } as const;

/** Sends the fair a command with the organiser's rights. The caller has checked that it may. */
export function command<Type extends CommandType>(
  { fair }: Premises,
  type: Type,
  input: InputOf<Type>,
): ResultOf<Type> {
  const reply = fair.handle({ ...HOME_BOOTH, isConsole: true }, { id: randomUUID(), type, input });
  if (!reply.ok) throw new Refusal(reply.code, reply.message);
  return reply.result as ResultOf<Type>;
}

/** Makes another fair the current one, without locking the organiser out of the desk. */
export function moveDeskTo(premises: Premises, open: () => Store): void {
  const { boothId } = HOME_BOOTH;
  const wasOpen = premises.fair.staffAt(HOME_BOOTH) === 'organiser';
  try {
    premises.switchFair(open);
  } finally {
    if (wasOpen) command(premises, 'stay-at-desk', {});
    const view = premises.fair.view(boothId);
    premises.push({ topic: 'update', update: { events: [], view } }, boothId);
  }
}

/** Work on fairs' files goes one piece at a time, so that none is moved while it is being read. */
export class FileQueue {
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }
}
