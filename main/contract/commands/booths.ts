import { z } from 'zod';
import { STATIONS } from '../booths';
import type { FoundHost, HostingView, LinkView } from '../booths';
import { nothing, shortText, staffPin } from './fields';

const station = z.enum(STATIONS);
const boothName = z
  .string()
  .trim()
  .refine((name) => /^\P{Cc}{1,30}$/u.test(name), "A booth's name has from 1 to 30 characters.");

/** For the computer that keeps the ledger. */
export const hostingCommands = {
  booths: nothing,
  'host-booths': z.strictObject({ on: z.boolean() }),
  'answer-booth': z.strictObject({ id: shortText, approve: z.boolean() }),
  'change-booth': z.strictObject({
    boothId: shortText,
    name: boothName.optional(),
    station: station.optional(),
  }),
  'revoke-booth': z.strictObject({ boothId: shortText }),
  'carry-on-hosting': nothing,
  'take-over-booths': z.strictObject({ accept: z.boolean().default(true) }),
  'call-off-round': z.strictObject({ boothId: shortText }),
};

/** For a computer that joins another's fair. They never cross the link. */
export const linkCommands = {
  link: nothing,
  'find-hosts': nothing,
  /** `pin` becomes the organiser's PIN of a computer that has none. */
  'join-fair': z.strictObject({ address: shortText, station, pin: staffPin.optional() }),
  'confirm-code': nothing,
  'cancel-joining': nothing,
  'unlock-computer': z.strictObject({ pin: shortText }),
  'lock-computer': nothing,
  'set-host-address': z.strictObject({ address: shortText }),
  'leave-fair': nothing,
};

export const boothsCommands = { ...hostingCommands, ...linkCommands };

export interface BoothsResults {
  booths: HostingView;
  link: LinkView;
  'find-hosts': FoundHost[];
}

export type BoothsPush = { topic: 'link'; link: LinkView } | { topic: 'booths' };
