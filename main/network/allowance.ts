export interface Rate {
  burst: number;
  perSecond: number;
}

/** A token bucket. */
export class Allowance {
  private left: number;
  countedMs = performance.now();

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

/** A bucket for each of many senders. One that has filled up again is forgotten. */
export class Allowances {
  private readonly bySender = new Map<string, Allowance>();
  private sweptMs = performance.now();

  constructor(private readonly rate: Rate) {}

  take(sender: string): boolean {
    this.sweep();
    const allowance = this.bySender.get(sender) ?? new Allowance(this.rate);
    this.bySender.set(sender, allowance);
    return allowance.take();
  }

  private sweep(): void {
    const nowMs = performance.now();
    const refillMs = (1000 * this.rate.burst) / this.rate.perSecond;
    if (nowMs - this.sweptMs < refillMs) return;
    this.sweptMs = nowMs;
    for (const [sender, { countedMs }] of this.bySender)
      if (nowMs - countedMs >= refillMs) this.bySender.delete(sender);
  }
}
