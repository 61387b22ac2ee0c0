import { createHash, randomBytes } from 'node:crypto';

const sha256 = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex');

export const newSecret = (): string => randomBytes(32).toString('hex');

export const fingerprintOf = (certificateDer: Uint8Array): string => sha256(certificateDer);

export const commitmentTo = (nonce: string): string => sha256(`chance-fair commit ${nonce}`);

export const hashOfToken = (token: string): string => sha256(`chance-fair token ${token}`);

/**
 * The booth is bound to its nonce before it sees the host's, and the host sends its own before it
 * sees the booth's. So nobody in between can steer the code, however many certificates they try.
 */
export function pairingCode(fingerprint: string, boothNonce: string, hostNonce: string): string {
  const hash = sha256(`chance-fair code ${fingerprint} ${boothNonce} ${hostNonce}`);
  const digits = String(parseInt(hash.slice(0, 12), 16) % 1_000_000).padStart(6, '0');
  return `${digits.slice(0, 3)} ${digits.slice(3)}`;
}
