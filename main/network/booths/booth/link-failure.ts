import { t } from '@lingui/core/macro';
import type { LinkState, Shortfall } from '../../../contract/booths';

/** Why a host could not be reached, or would not have us. */
export class LinkFailure extends Error {
  constructor(
    readonly state: Exclude<LinkState, 'connecting' | 'connected'>,
    message: string,
  ) {
    super(message);
  }
}

export function shortfallAt(address: string, reason: Shortfall): LinkFailure {
  return new LinkFailure(
    reason,
    reason === 'behind'
      ? t`The computer at ${address} is behind: it lacks play that a booth has already seen. The Booths page of its desk says what to do.`
      : t`The computer at ${address} has an older copy of the fair, from before it was moved or restored. Quit Chance Fair there, and start the new host or type its address.`,
  );
}
