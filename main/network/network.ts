// Other computers, and phones. Nothing here listens, or is even loaded, until the organiser asks for it, and
// nothing here knows a game or reads the ledger: it only carries requests to the router.
import type { App } from '../app/app';
import { Joining } from './booths/booth/joining';
import { Hosting } from './booths/host/hosting';
import { PhoneHosting } from './phones/phone-hosting';
import type { PhoneOptions } from './phones/phone-hosting';

export function openNetwork(app: App, phones?: PhoneOptions): void {
  const hosting = new Hosting(app);
  app.add(hosting);
  app.add(new Joining(app, () => hosting.isOn));
  if (phones) app.add(new PhoneHosting(app, phones));
}
