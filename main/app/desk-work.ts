import type { CommandType, InputOf, ResultOf } from '../contract/requests';
import { ask } from '../fair/ask';
import { KIOSK, systemAt } from '../fair/caller';
import type { Store } from '../storage/store';
import type { AppContext } from './service';

/** Sends the fair a command with the organiser's rights. The caller has checked that it may. */
export function asSystem<Type extends CommandType>(
  { fair }: AppContext,
  type: Type,
  input: InputOf<Type>,
): ResultOf<Type> {
  return ask(fair, systemAt(), type, input);
}

/** Makes another fair the current one, without locking the organiser out of the desk. */
export function moveDeskTo(app: AppContext, open: () => Store): void {
  const wasOpen = app.fair.staffAt(KIOSK) === 'organiser';
  try {
    app.switchFair(open);
  } finally {
    if (wasOpen) asSystem(app, 'stay-at-desk', {});
    const view = app.fair.view(KIOSK);
    app.push({ topic: 'update', update: { events: [], view } }, KIOSK.sessionId);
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
