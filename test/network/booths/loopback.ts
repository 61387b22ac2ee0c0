import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import path from 'node:path';

export const LOOPBACK = '127.0.0.1';

export async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

/** The documented setting that keeps a computer off the real network. Gives its address. */
export async function keepToLoopback(folder) {
  const settings = { listen: LOOPBACK, port: await freePort(), discovery: false };
  writeFileSync(path.join(folder, 'network.json'), JSON.stringify(settings));
  return `${LOOPBACK}:${settings.port}`;
}

export const portOf = (address) => Number(address.split(':')[1]);

/** A network cable on loopback, which a test can pull out or plug in elsewhere. */
export class Cable {
  isCut = false;
  /** Lets requests through, but loses all that the host says. */
  losesReplies = false;
  /** Every byte that the booth sent. */
  overheard = [];
  sockets = new Set();

  static async to(target) {
    const cable = Object.assign(new Cable(), { target });
    cable.server = createServer({ noDelay: true }, (booth) => cable.carry(booth));
    await once(cable.server.listen(0, LOOPBACK), 'listening');
    cable.address = `${LOOPBACK}:${cable.server.address().port}`;
    return cable;
  }

  carry(booth) {
    if (this.isCut) return void booth.destroy();
    const host = connect({ host: LOOPBACK, port: portOf(this.target), noDelay: true });
    booth.on('data', (bytes) => this.overheard.push(bytes) && host.write(bytes));
    host.on('data', (bytes) => this.losesReplies || booth.write(bytes));
    for (const [socket, other] of [
      [booth, host],
      [host, booth],
    ]) {
      this.sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => other.end());
    }
  }

  cut() {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
  }

  mend(target = this.target) {
    Object.assign(this, { target, isCut: false, losesReplies: false });
  }

  close() {
    this.cut();
    this.server.close();
  }
}
