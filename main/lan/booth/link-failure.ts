import type { LinkState } from '../../contract/booths';

/** Why a host could not be reached, or would not have us. */
export class LinkFailure extends Error {
  constructor(
    readonly state: Exclude<LinkState, 'connecting' | 'connected'>,
    message: string,
  ) {
    super(message);
  }
}
