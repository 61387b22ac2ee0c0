/** A run that ends sooner needs no bar. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
const BAR_WIDTH = 30;
const ERASE_LINE = '\r\x1b[K';

type Output = Pick<NodeJS.WriteStream, 'isTTY' | 'write'>;

/** One line that redraws itself. It writes only to a terminal, so logs and pipes stay clean. */
export class ProgressBar {
  private readonly startMs: number;
  private drawnAtMs: number | null = null;

  constructor(
    private readonly output: Output = process.stderr,
    private readonly nowMs: () => number = () => performance.now(),
  ) {
    this.startMs = nowMs();
  }

  /** `share` is how much is done, above 0 and up to 1. */
  show(share: number): void {
    const elapsedMs = this.nowMs() - this.startMs;
    const dueAtMs = this.drawnAtMs === null ? QUIET_MS : this.drawnAtMs + REDRAW_MS;
    if (!this.output.isTTY || elapsedMs < dueAtMs) return;
    this.drawnAtMs = elapsedMs;
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    const secondsLeft = Math.ceil((elapsedMs / share - elapsedMs) / 1000);
    this.output.write(`${ERASE_LINE}[${bar}] ${Math.floor(share * 100)}%, ${secondsLeft} s left`);
  }

  clear(): void {
    if (this.drawnAtMs !== null) this.output.write(ERASE_LINE);
  }
}
