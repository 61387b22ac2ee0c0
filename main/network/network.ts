// Other computers. Nothing here listens, or is even loaded, until the organiser asks for it, and
// nothing here knows a game or reads the ledger: it only carries requests to the router.
import type { App } from '../app/app';
import { Joining } from './booths/booth/joining';
import { Hosting } from './booths/host/hosting';

export function openNetwork(app: App): void {
  const hosting = new Hosting(app);
  app.add(hosting);
  app.add(new Joining(app, () => hosting.isOn));
}
