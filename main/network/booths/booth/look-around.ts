import { LEDGER_NAMESPACE } from '../protocol';
import { ledgerSchema } from '../seen';
import type { Ledger } from '../seen';
import type { Membership } from './membership';

/**
 * Tells another computer with our host's certificate what this booth has seen, without playing
 * there. An old copy stops at that, and any other says where it stands.
 */
export async function ledgerAt(
  address: string,
  { boothId, token, fingerprint, seen }: Membership,
  signal: AbortSignal,
): Promise<Ledger | undefined> {
  let heard: Promise<unknown> | undefined;
  try {
    const { dial } = await import('./dial');
    const socket = await dial({
      address,
      namespace: LEDGER_NAMESPACE,
      auth: { boothId, token, seen },
      pinned: fingerprint,
      signal,
      prepare(socket) {
        heard = new Promise((resolve) =>
          socket.once('ledger', resolve).once('disconnect', resolve),
        );
      },
    });
    const sent = await heard;
    socket.close();
    return ledgerSchema.safeParse(sent).data;
  } catch {
    // Most often nothing is there.
    return undefined;
  }
}
