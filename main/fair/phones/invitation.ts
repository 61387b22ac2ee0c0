import { randomBytes } from 'node:crypto';
import type { Clock } from '../clock';
import { tidyName } from '../players/names';

const LIFE_MS = 2 * 60_000;

interface Invited {
  name: string;
  capCents: number;
  stallId?: number;
}

/** The one code that can make a browser a dealer's device. It is never stored. */
export class Invitation {
  private open: { code: string; invited: Invited; untilMs: number } | null = null;

  constructor(private readonly clock: Clock) {}

  get remainingMs(): number | null {
    const leftMs = this.open ? this.open.untilMs - this.clock.steadyMs() : 0;
    return leftMs > 0 ? leftMs : null;
  }

  /** Returns the code. */
  issue({ name, ...limits }: Invited): string {
    const invited = { name: tidyName(name), ...limits };
    const code = randomBytes(16).toString('base64url');
    this.open = { code, invited, untilMs: this.clock.steadyMs() + LIFE_MS };
    return code;
  }

  find(code: string): Invited | null {
    return this.remainingMs !== null && this.open?.code === code ? this.open.invited : null;
  }

  withdraw(): void {
    this.open = null;
  }
}
