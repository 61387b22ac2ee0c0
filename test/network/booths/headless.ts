import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { bundle } from '../../support/bundle';

/** Gives the script to run. */
export function buildHeadless(outDir) {
  return bundle('test/network/booths/headless-computer.ts', outDir);
}

/** A computer in a process of its own. `wrapper` is a command to run it under. */
export class Headless {
  waiting = new Map();

  constructor(script, folder, wrapper = []) {
    const electron = process.env.CHANCE_FAIR_ELECTRON ?? process.execPath;
    const [program, ...args] = [...wrapper, electron, script, folder];
    this.process = spawn(program, args, {
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
    });
    this.exited = once(this.process, 'exit');
    this.process.on('message', ({ id, reply }) => this.waiting.get(id)(reply));
  }

  async do(type, input = {}) {
    const id = randomUUID();
    const answered = new Promise((resolve) => this.waiting.set(id, resolve));
    this.process.send({ id, type, input });
    const reply = await Promise.race([answered, this.exited]);
    if (!reply.ok) throw new Error(`${type} failed: ${reply.message ?? 'the process ended'}`);
    return reply.result;
  }

  async stop() {
    this.process.kill();
    await this.exited;
  }
}
