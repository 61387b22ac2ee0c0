import { randomBytes, randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { PHONE_SEAT } from '../../../main/contract/phones';

export const secret = () => randomBytes(16).toString('hex');

/** A phone but for its page: a real socket, with what the page would keep. */
export class Phone {
  view = null;
  pushes = [];
  ended = null;

  /** `link` is a join link, with or without its key. */
  constructor(link, auth = {}, options = {}) {
    const { origin, pathname } = new URL(link);
    this.auth = { browser: secret(), token: secret(), key: pathname.slice(1), ...auth };
    Object.assign(this, { origin, options });
  }

  /** Gives null once it has its first view, and otherwise why it was turned away. */
  connect() {
    this.close();
    const { origin, auth, options } = this;
    const settings = { transports: ['websocket'], reconnection: false, forceNew: true };
    const socket = (this.socket = io(origin, { ...settings, auth, ...options }));
    socket.on('ended', (why) => (this.ended = why));
    return new Promise((resolve) => {
      socket.on('connect_error', (error) => resolve(error.data ?? { reason: 'no-socket' }));
      socket.on('push', (push) => {
        this.pushes.push(push);
        this.view = push.update.view;
        resolve(null);
      });
    });
  }

  close() {
    this.socket?.disconnect();
  }

  request(type, input = {}) {
    return { id: randomUUID(), type, input, revision: this.view?.table.revision };
  }

  async send(request) {
    const reply = await this.socket.emitWithAck('request', request);
    if (reply.ok && reply.update) {
      this.view = reply.update.view;
      this.events = reply.update.events;
    }
    return reply;
  }

  try(type, input) {
    return this.send(this.request(type, input));
  }

  async do(type, input) {
    const reply = await this.try(type, input);
    if (!reply.ok) throw new Error(`${type} was refused: ${reply.message}`);
    return reply.result;
  }

  get seat() {
    return this.view.table.seats[PHONE_SEAT];
  }

  get playerId() {
    return this.view.phone.playerId;
  }

  async bet(cents, spot) {
    await this.do('add-chip', { seat: PHONE_SEAT, cents, spot });
    await this.do('ready', { seat: PHONE_SEAT });
  }
}
