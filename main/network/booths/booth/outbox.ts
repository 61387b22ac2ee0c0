import { msg } from '@lingui/core/macro';
import { Refusal } from '../../../contract/refusal';
import { refused } from '../../../contract/requests';
import type { Reply } from '../../../contract/requests';
import { LARGEST_MESSAGE_BYTES } from '../protocol';

/** One connection to the host. It may never answer. */
export type Line = (request: unknown, onReply: (reply: Reply) => void) => void;

/** Room for Socket.IO's own wrapping. */
const LARGEST_REQUEST_BYTES = LARGEST_MESSAGE_BYTES - 100;

const OFFLINE = refused(
  new Refusal('offline', msg`There is no link to the host, so nothing was done. Please wait.`),
);
const UNANSWERED = refused(
  new Refusal('offline', msg`The host did not answer. When the link is back, check what happened.`),
);
const TOO_LARGE = refused(
  new Refusal('limit', msg`That is too much to send from a booth. Do it at the host.`),
);

interface Letter {
  request: unknown;
  resolve: (reply: Reply) => void;
}

/** Requests on their way. One that a cut left unanswered goes again, under the same id. */
export class Outbox {
  private line: Line | null = null;
  private readonly unanswered = new Set<Letter>();

  /** Nothing is queued while there is no link: a bet must not be placed minutes after its tap. */
  send(request: unknown): Promise<Reply> {
    const { line } = this;
    if (!line) return Promise.resolve(OFFLINE);
    if (Buffer.byteLength(JSON.stringify(request) ?? '') > LARGEST_REQUEST_BYTES) {
      return Promise.resolve(TOO_LARGE);
    }
    return new Promise((resolve) => {
      const letter = { request, resolve };
      this.unanswered.add(letter);
      line(request, (reply) => this.settle(letter, line, reply));
    });
  }

  open(line: Line): void {
    this.line = line;
    for (const letter of this.unanswered) {
      line(letter.request, (reply) => this.settle(letter, line, reply));
    }
  }

  cut(): void {
    this.line = null;
  }

  giveUp(): void {
    for (const { resolve } of this.unanswered) resolve(UNANSWERED);
    this.unanswered.clear();
  }

  private settle(letter: Letter, line: Line, reply: Reply): void {
    if (line === this.line && this.unanswered.delete(letter)) letter.resolve(reply);
  }
}
