import { msg, t } from '@lingui/core/macro';
import type { PairingView, Station } from '../../../contract/booths';
import { say } from '../../../contract/language';
import { errorText, Refusal } from '../../../contract/refusal';
import { computerName } from '../../address';
import { commitmentTo, newSecret, pairingCode } from '../pairing-code';
import { grantSchema, hex256, PAIRING_NAMESPACE } from '../protocol';
import type { HostSocket } from './dial';
import type { Membership } from './membership';

const ENDED = msg`The host stopped waiting, or the link dropped. Please try again.`;

export interface PairingParts {
  address: string;
  station: Station;
  onChange(): void;
  onGranted(membership: Membership): Promise<void>;
}

/** One try at joining a host. */
export class Pairing {
  view: PairingView = { step: 'calling' };
  private readonly nonce = newSecret();
  private readonly stopper = new AbortController();
  private socket: HostSocket | null = null;

  constructor(private readonly parts: PairingParts) {
    this.call().catch((error: unknown) => this.fail(errorText(error)));
  }

  confirm(): void {
    if (this.view.step !== 'comparing')
      throw new Refusal('not-now', msg`There is no code to check.`);
    this.socket?.emit('confirm');
    this.show({ ...this.view, confirmed: true });
  }

  stop(): void {
    this.stopper.abort();
  }

  private async call(): Promise<void> {
    const { address, station } = this.parts;
    const { dial } = await import('./dial');
    await dial({
      address,
      namespace: PAIRING_NAMESPACE,
      auth: { commitment: commitmentTo(this.nonce), computer: computerName(), station },
      signal: this.stopper.signal,
      prepare: (socket, fingerprint) => this.converse(socket, fingerprint),
    });
  }

  private converse(socket: HostSocket, fingerprint: string): void {
    this.socket = socket;
    // Only once: a second nonce could be chosen in the knowledge of ours.
    socket.once('nonce', (sent) => {
      const hostNonce = hex256.safeParse(sent).data;
      if (!hostNonce) return this.fail(say(ENDED));
      socket.emit('reveal', this.nonce);
      const code = pairingCode(fingerprint, this.nonce, hostNonce);
      this.show({ step: 'comparing', code, confirmed: false });
    });
    socket.once('granted', (sent) => {
      const grant = grantSchema.safeParse(sent).data;
      // An impostor would gladly approve us, so its word alone is not enough.
      const isConfirmed = this.view.step === 'comparing' && this.view.confirmed;
      if (!grant || !isConfirmed || this.stopper.signal.aborted) return this.fail(say(ENDED));
      this.stop();
      this.parts
        .onGranted({ ...grant, fingerprint, address: this.parts.address })
        .catch(({ message }: Error) => this.show({ step: 'failed', message }));
    });
    socket.on('declined', () => this.fail(t`The organiser said no at the host.`));
    socket.on('disconnect', () => this.fail(say(ENDED)));
  }

  private fail(message: string): void {
    if (this.stopper.signal.aborted) return;
    this.stop();
    this.show({ step: 'failed', message });
  }

  private show(view: PairingView): void {
    this.view = view;
    this.parts.onChange();
  }
}
