export interface Rate {
  burst: number;
  perSecond: number;
}

/** A token bucket. */
export class Allowance {
  private left: number;
  private countedMs = performance.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  take(): boolean {
    const nowMs = performance.now();
    const earned = ((nowMs - this.countedMs) / 1000) * this.rate.perSecond;
    this.left = Math.min(this.rate.burst, this.left + earned);
    this.countedMs = nowMs;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}
