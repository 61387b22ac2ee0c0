import type { PhoneView } from '../../contract/phones';
import type { Store } from '../../storage/store';
import type { Browser } from '../caller';
import type { Context } from '../context';
import { playerById } from '../players/players';
import { keeperDesk, questionFor } from '../stalls/customers';
import { hasSignedUp, sessionOf, tableIdOf } from './sessions';
import type { PhoneSession } from './sessions';

export function boardStep(store: Store): number {
  return store.value(
    "SELECT coalesce(max(seq), 0) FROM journal WHERE kind IN ('board', 'ceremony', 'state')",
  );
}

function playerIn(
  { store, services, settings }: Context,
  session: PhoneSession | undefined,
): Pick<PhoneView, 'playerId' | 'name' | 'balanceCents'> | null {
  if (!session?.playerId || session.ended) return null;
  const { id, publicName, balanceCents, tookPart, tableId } = playerById(store, session.playerId);
  const isElsewhere = tableId !== null && tableId !== tableIdOf(session);
  const heldCents = (isElsewhere && services.heldResults.heldAt(tableId, id)) || 0;
  return {
    playerId: id,
    name: publicName,
    balanceCents: tookPart ? balanceCents - heldCents : settings.startingCents,
  };
}

export function phoneView(context: Context, browser: Browser): PhoneView {
  const { store, settings } = context;
  const session = sessionOf(store, browser);
  const { status = 'visitor', name = null, paidCents = 0, capCents = 0, ended } = session ?? {};
  const keeperAsks = session?.playerId && !ended && questionFor(context, session.playerId);
  return {
    status,
    playerId: null,
    name,
    balanceCents: null,
    ...playerIn(context, session),
    hasKey: browser.hasKey,
    maySignUp: !session && settings.joining !== 'tickets' && !hasSignedUp(store, browser),
    device: status === 'device' ? { name: name ?? '', paidCents, capCents } : null,
    ...(session?.stallId && { keeper: keeperDesk(context, session.id, session.stallId) }),
    ...(keeperAsks && { keeperAsks }),
    boardStep: boardStep(store),
    ...(ended && { ended }),
  };
}
