import { randomUUID } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import type { ApplicantView } from '../../../contract/booths';
import { Refusal } from '../../../contract/refusal';
import { Allowance } from '../../allowance';
import { commitmentTo, newSecret, pairingCode } from '../pairing-code';
import { hex256 } from '../protocol';
import type { Application } from '../protocol';
import type { Registry } from './registry';
import type { BoothSocket } from './sessions';

const MOST_WAITING = 6;
const REVEAL_WITHIN_MS = 10_000;
const ANSWER_WITHIN_MS = 5 * 60_000;
/** Each try is one chance in a million of a matching code for someone in between. */
const PAIRING_RATE = { burst: 12, perSecond: 0.2 };

interface Applicant {
  socket: BoothSocket;
  application: Application;
  code: string | null;
  approved: boolean;
  confirmed: boolean;
}

/** Computers that have asked to join. One is let in when people at both screens have said yes. */
export class Applicants {
  private readonly waiting = new Map<string, Applicant>();
  private readonly allowance = new Allowance(PAIRING_RATE);

  constructor(
    private readonly registry: Registry,
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  mayApply(): boolean {
    return this.waiting.size < MOST_WAITING && this.allowance.take();
  }

  receive(socket: BoothSocket, application: Application, fingerprint: string): void {
    const id = randomUUID();
    const hostNonce = newSecret();
    const entry: Applicant = { socket, application, code: null, approved: false, confirmed: false };
    const dismiss = (): void => void socket.disconnect(true);
    let timer = setTimeout(dismiss, REVEAL_WITHIN_MS);
    this.waiting.set(id, entry);
    socket.once('reveal', (revealed) => {
      const nonce = hex256.safeParse(revealed).data;
      if (!nonce || commitmentTo(nonce) !== application.commitment) return dismiss();
      clearTimeout(timer);
      timer = setTimeout(dismiss, ANSWER_WITHIN_MS);
      entry.code = pairingCode(fingerprint, nonce, hostNonce);
      this.onChange();
    });
    socket.once('confirm', () => {
      entry.confirmed = true;
      try {
        this.admitIfAgreed(entry);
      } catch (error) {
        this.onError(error);
      }
    });
    socket.on('disconnect', () => {
      clearTimeout(timer);
      this.waiting.delete(id);
      socket.conn.close();
      this.onChange();
    });
    socket.emit('nonce', hostNonce);
  }

  views(): ApplicantView[] {
    return [...this.waiting].flatMap(([id, { application, code, approved }]) => {
      const { computer, station } = application;
      return code ? [{ id, computer, station, code, approved }] : [];
    });
  }

  answer(id: string, approve: boolean): void {
    const applicant = this.waiting.get(id);
    if (!applicant?.code) {
      throw new Refusal('not-found', msg`That computer is no longer asking. Start again there.`);
    }
    if (!approve) {
      applicant.socket.emit('declined');
      return void applicant.socket.disconnect(true);
    }
    applicant.approved = true;
    this.admitIfAgreed(applicant);
    this.onChange();
  }

  private admitIfAgreed({ socket, application, approved, confirmed }: Applicant): void {
    if (!approved || !confirmed) return;
    try {
      socket.emit('granted', this.registry.add(application));
    } finally {
      socket.disconnect(true);
    }
  }
}
