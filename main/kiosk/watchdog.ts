import type { BrowserWindow } from 'electron';
import { BackOff } from './back-off';

/** Loading paints all the art, which takes an old computer a while. */
const LOADING_SECONDS = 45;

/**
 * Loads a window's page again when it crashes, or when its heartbeat stops: a hung page raises
 * no event. Silence is counted in ticks, so sleep or a changed clock cannot look like a hang.
 */
export function watchOver(
  window: BrowserWindow,
  patienceSeconds: number,
  report: (news: string) => void,
): void {
  const contents = window.webContents;
  const backOff = new BackOff();
  let secondsLeft = LOADING_SECONDS;
  let reloading: NodeJS.Timeout | undefined;

  contents.ipc.on('beat', () => (secondsLeft = patienceSeconds));
  contents.on('did-start-loading', () => (secondsLeft = LOADING_SECONDS));
  contents.on('render-process-gone', (_, { reason }) => {
    const waitMs = backOff.nextWaitMs();
    report(`The screen's process ended (${reason}). Reloading in ${waitMs / 1000} s.`);
    secondsLeft = LOADING_SECONDS;
    clearTimeout(reloading);
    reloading = setTimeout(() => contents.reload(), waitMs);
  });
  const ticker = setInterval(() => {
    if (--secondsLeft > 0) return;
    secondsLeft = LOADING_SECONDS;
    report('The screen stopped answering.');
    // Asking it to crash can take as long as the system takes to write a core dump.
    const pid = contents.getOSProcessId();
    if (pid > 0 && !contents.isCrashed()) process.kill(pid, 'SIGKILL');
    else contents.reload();
  }, 1000);
  window.on('closed', () => {
    clearInterval(ticker);
    clearTimeout(reloading);
  });
}
