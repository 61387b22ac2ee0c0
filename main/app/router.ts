// The one router. Every request, from any screen, comes here to be sent to whoever serves it.
import { msg } from '@lingui/core/macro';
import { inLanguage } from '../contract/language';
import { Refusal } from '../contract/refusal';
import { accessOf, COMMAND_TYPES, parseRequest, refused } from '../contract/requests';
import type { CommandType, Reply, Request } from '../contract/requests';
import { requireKindOfScreen } from '../fair/access';
import { systemAt } from '../fair/caller';
import type { Caller } from '../fair/caller';
import { isFairCommand } from '../fair/handlers';
import { storageFault } from '../storage/failure';
import type { App } from './app';
import { forBoard } from './joined-host';
import type { JoinedHost } from './joined-host';
import { Recovery } from './recovery/recovery';

const NOTHING_CHANGED = msg`That did not work, and nothing was changed. Try again.`;

/** Work on files has several steps, and no transaction around them. */
const UNFINISHED = msg`That did not finish, and part of it may have been done. Check before you try again.`;

/** Always answers. A fault in our own code is logged, and play goes on. */
export async function route(app: App | Recovery, caller: Caller, raw: unknown): Promise<Reply> {
  if (app instanceof Recovery) return app.handle(caller, raw);
  let isOneTransaction = true;
  try {
    const type = typeOf(raw);
    if (type) requireKindOfScreen(caller, type);
    const { joinedHost } = app;
    if (joinedHost && caller.browser)
      throw new Refusal('not-now', msg`This computer no longer hosts the fair.`);
    if (joinedHost && !isAboutThisComputer(raw) && caller.kind !== 'system') {
      return await passToHost(app, joinedHost, caller, raw);
    }
    app.followLocale();
    const request = parseRequest(raw);
    for (const feature of app.features) {
      const waiting = feature.before?.(request.type, caller);
      if (waiting) await waiting;
    }
    const hashing = caller.browser && app.fair.hashPinAhead(caller, request);
    const hashedPin = hashing && (await hashing);
    if (app.stoppedBy) throw new Refusal('storage', app.stoppedBy.message);
    if (isFairCommand(request.type)) return app.fair.handle(caller, raw, hashedPin);

    const hostVouches = joinedHost?.hasOrganiser && caller.kind === 'kiosk';
    app.fair.checkAccess(hostVouches ? systemAt() : caller, request);
    const service = app.services[request.type];
    if (!service) throw new Refusal('invalid', msg`"${request.type}" cannot be done here.`);
    isOneTransaction = false;
    const result = await inLanguage(caller.browser?.language, () =>
      service.run(request.input, caller),
    );
    return { ok: true, result, update: null };
  } catch (error) {
    if (error instanceof Refusal) return refused(error);
    app.shell.logError(error);
    return refused(faultRefusal(error, isOneTransaction));
  }
}

function faultRefusal(error: unknown, wasRolledBack: boolean): Refusal {
  const fault = storageFault(error);
  if (fault) return new Refusal('storage', msg`That did not finish.`, fault.cause);
  return new Refusal('fault', wasRolledBack ? NOTHING_CHANGED : UNFINISHED);
}

/** Of a request that has not been checked. One of a type that only the host knows goes to it. */
function isAboutThisComputer(raw: unknown): boolean {
  const type = typeOf(raw);
  return type !== undefined && accessOf(type).aboutThisComputer === true;
}

function typeOf(raw: unknown): CommandType | undefined {
  return COMMAND_TYPES.find((type) => type === (raw as Partial<Request> | null)?.type);
}

/** The host sees one session for this whole computer, so its second display is held back here. */
async function passToHost(
  app: App,
  host: JoinedHost,
  caller: Caller,
  raw: unknown,
): Promise<Reply> {
  const type = typeOf(raw);
  if (caller.kind !== 'board') {
    // This computer's own staff screens lock when idle too.
    if (type === 'touch') app.fair.handle(caller, raw);
    return host.send(raw);
  }
  if (!type) throw new Refusal('forbidden', msg`This screen only shows the leaderboard.`);
  if (type === 'touch' || type === 'lock') return { ok: true, result: undefined, update: null };
  const reply = await host.send(raw);
  return reply.ok && reply.update ? { ...reply, update: forBoard(reply.update) } : reply;
}
