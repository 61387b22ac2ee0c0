import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { ANYONE_HERE, command, ORGANISER, ORGANISER_AT_HOST, ORGANISER_HERE } from '../access';
import { STATIONS } from '../booths';
import type { FoundHost, HostingView, LinkView } from '../booths';
import { saying } from '../parse';
import { nothing, shortText, staffPin } from './fields';

const station = z.enum(STATIONS);
const boothName = z
  .string()
  .trim()
  .refine(
    (name) => /^\P{Cc}{1,30}$/u.test(name),
    saying(msg`A booth's name has from 1 to 30 characters.`),
  );

/** For the computer that keeps the ledger. */
export const hostingCommands = {
  booths: command(ORGANISER, nothing),
  'host-booths': command(ORGANISER_AT_HOST, z.strictObject({ on: z.boolean() })),
  'answer-booth': command(
    ORGANISER_AT_HOST,
    z.strictObject({ id: shortText, approve: z.boolean() }),
  ),
  'change-booth': command(
    ORGANISER_AT_HOST,
    z.strictObject({
      boothId: shortText,
      name: boothName.optional(),
      station: station.optional(),
    }),
  ),
  'revoke-booth': command(ORGANISER_AT_HOST, z.strictObject({ boothId: shortText })),
  'carry-on-hosting': command(ORGANISER_AT_HOST, nothing),
  'take-over-booths': command(
    ORGANISER_AT_HOST,
    z.strictObject({ accept: z.boolean().default(true) }),
  ),
  'call-off-round': command(ORGANISER, z.strictObject({ boothId: shortText })),
};

/** For a computer that joins another's fair. They never cross the link. */
export const linkCommands = {
  link: command(ANYONE_HERE, nothing),
  'find-hosts': command(ANYONE_HERE, nothing),
  /** `pin` becomes the organiser's PIN of a computer that has none. */
  'join-fair': command(
    ANYONE_HERE,
    z.strictObject({ address: shortText, station, pin: staffPin.optional() }),
  ),
  'confirm-code': command(ANYONE_HERE, nothing),
  'cancel-joining': command(ANYONE_HERE, nothing),
  'unlock-computer': command(ANYONE_HERE, z.strictObject({ pin: shortText })),
  'lock-computer': command(ANYONE_HERE, nothing),
  'set-host-address': command(ORGANISER_HERE, z.strictObject({ address: shortText })),
  'leave-fair': command(ORGANISER_HERE, nothing),
};

export const boothsCommands = { ...hostingCommands, ...linkCommands };

export interface BoothsResults {
  booths: HostingView;
  link: LinkView;
  'find-hosts': FoundHost[];
}

export type BoothsPush = { topic: 'link'; link: LinkView } | { topic: 'booths' };
