export interface Clock {
  /** Never goes back, whatever is done to the computer's date. */
  steadyMs(): number;
  /** Only for stamping entries. */
  wallMs(): number;
}

export const systemClock: Clock = { steadyMs: () => performance.now(), wallMs: () => Date.now() };

/** A longer gap between ticks means that the computer slept, which costs nobody any time. */
const LONGEST_TICK_MS = 2000;

/** Time for which the app has been awake. Every time-out is measured on it. */
export class Uptime {
  nowMs = 0;
  private lastSteadyMs: number;

  constructor(private readonly clock: Clock) {
    this.lastSteadyMs = clock.steadyMs();
  }

  /** Returns how far it moved. */
  advance(): number {
    const steadyMs = this.clock.steadyMs();
    const stepMs = Math.min(Math.max(steadyMs - this.lastSteadyMs, 0), LONGEST_TICK_MS);
    this.lastSteadyMs = steadyMs;
    this.nowMs += stepMs;
    return stepMs;
  }
}
