import { generate } from 'selfsigned';
import type { Identity } from './registry';

/** Booths pin the certificate itself, so its name and dates decide nothing. */
export async function newIdentity(): Promise<Identity> {
  const made = await generate([{ name: 'commonName', value: 'Chance Fair host' }], {
    keyType: 'ec',
    curve: 'P-256',
    algorithm: 'sha256',
    notAfterDate: new Date('2099-12-31'),
  });
  return { key: made.private, cert: made.cert };
}
