// A screen's only line to main, over whichever bridge its entry hands to `connect`. Requests go
// out, and updates come back to be shown in order: first their events, then their view.
import { t } from '@lingui/core/macro';
import { batch, signal } from '@preact/signals';
import { refusalText } from '../../main/contract/refusal-text';
import type {
  Bridge,
  CommandType,
  InputOf,
  Push,
  Reply,
  ResultOf,
} from '../../main/contract/requests';
import type { TableEvent } from '../../main/contract/table';
import type { BoothView, Update } from '../../main/contract/view';
import { followFairsLocale } from './locale';
import { notify, retireRefusal } from './notice';

/** The view that the animation has reached, which may be behind main's. */
export const shownView = signal<BoothView | null>(null);
/** When the shown view left main. Its countdowns run from then. */
export const shownSinceMs = signal(0);
/** While events are being shown, the table takes no taps. */
export const isAnimating = signal(false);

type Performer = (event: TableEvent) => Promise<void>;

let setBridge: (bridge: Bridge) => void;
/** A request that is made before `connect` waits for it. */
const connected = new Promise<Bridge>((resolve) => (setBridge = resolve));
let performer: Performer | null = null;
const waiting: { update: Update; arrivedMs: number }[] = [];
const pushListeners = new Set<(push: Push) => void>();
let isShowing = false;

/** For components, which exist only once there is a view. */
export function view(): BoothView {
  return shownView.value as BoothView;
}

/** Sets the function that animates each table event, and returns the way to unset it. */
export function performWith(perform: Performer): () => void {
  performer = perform;
  return () => {
    if (performer === perform) performer = null;
  };
}

function signedOutWords({ name, reason }: TableEvent & { type: 'signed-out' }): string {
  return reason === 'rounds-used'
    ? t`That was the last round for ${name}, as others are waiting. Their money is safe.`
    : t`${name} was signed out. Their money is safe.`;
}

async function performAll(events: TableEvent[]): Promise<void> {
  isAnimating.value = true;
  for (const event of events) {
    // A phone that loses its seat may stay signed in, and has its own words if it does not.
    if (event.type === 'signed-out' && !shownView.peek()?.phone) notify(signedOutWords(event));
    // Whatever goes wrong with a picture, the view that follows is right.
    await performer?.(event).catch(reportError);
  }
}

/** After a lost link, events can be for a table that the screen is ahead of, or behind. */
function followsOn({ events, fromRevision }: Update): boolean {
  return events.length > 0 && fromRevision === shownView.peek()?.table.revision;
}

async function show(update: Update): Promise<void> {
  waiting.push({ update, arrivedMs: performance.now() });
  if (isShowing) return;
  isShowing = true;
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const { update, arrivedMs } = next;
    if (followsOn(update)) await performAll(update.events);
    const fetching = followFairsLocale(update.view.fair.settings);
    if (fetching) await fetching;
    batch(() => {
      shownView.value = update.view;
      shownSinceMs.value = arrivedMs;
      isAnimating.value = false;
    });
  }
  isShowing = false;
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** For a caller that shows a refusal itself. */
export async function ask<Type extends CommandType>(
  type: Type,
  input: InputOf<Type>,
): Promise<Reply<Type>> {
  const revision = shownView.peek()?.table.revision;
  const bridge = await connected;
  const reply = await bridge.send({ id: newRequestId(), type, input, revision });
  if (reply.ok && reply.update) void show(reply.update);
  return reply;
}

/** Shows a refusal as a notice, and then gives null. */
export async function send<Type extends CommandType>(
  type: Type,
  input: InputOf<Type>,
): Promise<{ result: ResultOf<Type> } | null> {
  retireRefusal();
  const reply = await ask(type, input);
  if (reply.ok) return reply;
  // A stale request is nearly always the second half of a double tap.
  if (reply.code === 'stale') void ask('view', {});
  else notify(refusalText(reply), 'refusal');
  return null;
}

/** For a dialog that shows a refusal itself. Null if it was done. */
export async function problemWith<Type extends CommandType>(
  type: Type,
  input: InputOf<Type>,
): Promise<string | null> {
  const reply = await ask(type, input);
  return reply.ok ? null : refusalText(reply);
}

/** Returns the way to stop listening. */
export function onPush(listener: (push: Push) => void): () => void {
  pushListeners.add(listener);
  return () => void pushListeners.delete(listener);
}

/** Call once. It ends when main has answered the first request for a view. */
export async function connect(bridge: Bridge): Promise<void> {
  setBridge(bridge);
  bridge.listen((push) => {
    if (push.topic === 'update') void show(push.update);
    for (const listener of pushListeners) listener(push);
  });
  await ask('view', {});
}
