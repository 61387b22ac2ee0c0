const LONGEST_WAIT_MS = 30_000;
/** Something that ran this long was well, and its next fault counts as the first. */
const WELL_AFTER_MS = 60_000;

/** The first fault is mended at once. Each one soon after waits twice as long as the last. */
export class BackOff {
  private sinceMs: number;

  constructor(
    public faultCount = 0,
    private readonly nowMs = (): number => performance.now(),
  ) {
    this.sinceMs = nowMs();
  }

  /** Counts a fault, and returns how long to wait before trying again. */
  nextWaitMs(): number {
    if (this.nowMs() - this.sinceMs > WELL_AFTER_MS) this.faultCount = 0;
    const waitMs = this.faultCount && Math.min(500 * 2 ** this.faultCount, LONGEST_WAIT_MS);
    this.faultCount++;
    this.sinceMs = this.nowMs() + waitMs;
    return waitMs;
  }
}
