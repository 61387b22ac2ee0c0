import { signal } from '@preact/signals';
import { refusalText } from '../../main/contract/refusal-text';
import type { InputOf } from '../../main/contract/requests';
import { ask, send } from '../link/booth';
import { playSound } from '../stage/sound';
import { hasPlaces } from './selection';

const SHOWN_MS = 4000;

type BetCommand = 'add-chip' | 'undo-chip' | 'clear-bet' | 'repeat-bet' | 'ready';

/** Why each seat's last request was refused, for a few seconds. */
export const refusalsBySeat = signal<Record<number, string | undefined>>({});
const timers = new Map<number, ReturnType<typeof setTimeout>>();

function showRefusal(seat: number, message?: string): void {
  clearTimeout(timers.get(seat));
  if (message) timers.set(seat, setTimeout(showRefusal, SHOWN_MS, seat));
  if (message !== refusalsBySeat.peek()[seat])
    refusalsBySeat.value = { ...refusalsBySeat.peek(), [seat]: message };
}

/** Says whether it worked. Where several bet at once, a refusal shows at the place that it is for. */
export async function changeBet<Type extends BetCommand>(
  type: Type,
  input: InputOf<Type> & { seat: number },
): Promise<boolean> {
  if (!hasPlaces.peek()) return (await send(type, input)) !== null;
  const reply = await ask(type, input);
  if (!reply.ok && reply.code === 'stale') void ask('view', {});
  else showRefusal(input.seat, reply.ok ? undefined : refusalText(reply));
  return reply.ok;
}

export async function placeChip(seat: number, cents: number, spot?: string): Promise<void> {
  if (await changeBet('add-chip', { seat, cents, spot })) playSound('chip');
}
