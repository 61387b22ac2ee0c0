// What crosses the link. docs/protocol.md describes it, and is a promise to other versions.
import { z } from 'zod';
import { STATIONS } from '../../contract/booths';
import type { Shortfall } from '../../contract/booths';
import { STALL_GAME } from '../../contract/games/stall-design';
import type { Push, Reply } from '../../contract/requests';

/** Goes up whenever a host and a booth could no longer understand each other. */
export const PROTOCOL = 1;
export const BOOTH_NAMESPACE = '/booth';
export const PAIRING_NAMESPACE = '/pair';
/** The first release has none. */
export const LEDGER_NAMESPACE = '/ledger';
/** A booth names the games that it has besides the first release's, which names none. */
export const LATER_GAMES = [STALL_GAME];
export const laterGamesSchema = z.array(z.string().max(40)).max(100).catch([]);
export const LARGEST_MESSAGE_BYTES = 64 * 1024;

/** 256 bits: a nonce, a hash or a token. */
export const hex256 = z.string().regex(/^[0-9a-f]{64}$/);
/** No such id can be that of the host's own screen or of the command line. */
export const boothIdSchema = z.string().regex(/^booth-[0-9a-f]{12}$/);

export const roleSchema = z.object({ name: z.string().max(100), station: z.enum(STATIONS) });
export const credentialsSchema = z.object({ boothId: boothIdSchema, token: hex256 });
export const grantSchema = roleSchema.extend(credentialsSchema.shape);
export const applicationSchema = z.object({
  commitment: hex256,
  computer: z.string().max(64),
  station: z.enum(STATIONS),
});

/** The `data` of a refused connection. Its shape is the same in every version. */
export const rejectionSchema = z.object({ reason: z.string(), protocol: z.int() });

export type Role = z.output<typeof roleSchema>;
export type Grant = z.output<typeof grantSchema>;
export type Application = z.output<typeof applicationSchema>;
export type RejectionReason = 'protocol' | 'unpaired' | 'busy' | 'invalid' | Shortfall;

export interface ToHost {
  reveal(nonce: unknown): void;
  confirm(): void;
  request(request: unknown, answer: (reply: Reply) => void): void;
  leave(done: () => void): void;
}

export interface ToBooth {
  nonce(nonce: unknown): void;
  granted(grant: unknown): void;
  declined(): void;
  ledger(ledger: unknown): void;
  role(role: unknown): void;
  push(push: Push): void;
}
