import { parseArgs } from 'node:util';

export interface LaunchOptions {
  data?: string;
  windowed?: boolean;
  /** Let phones join, whatever was chosen at the desk. */
  phones?: boolean;
  /** Start the kiosk again whenever it dies. */
  'keep-running'?: boolean;
  /** Reload the screen when it is rebuilt, for `npm run dev`. */
  watch?: boolean;
}

/** Switches that are meant for Chromium or Node, which read them for themselves. */
const NOT_OURS =
  /^--(no-sandbox|inspect|remote-debugging|ozone|headless|lang=|log-level|user-data-dir|password-store|js-flags|touch-events|(use|enable|disable|force|ignore|in-process)-)|^-psn_/;

export function ownArguments(argv: readonly string[], isPackaged: boolean): string[] {
  return argv.filter((argument) => !NOT_OURS.test(argument)).slice(isPackaged ? 1 : 2);
}

/** Null if the arguments are anything but a request for the kiosk. */
export function kioskOptions(args: string[]): LaunchOptions | null {
  try {
    const flag = { type: 'boolean' } as const;
    const flags = { windowed: flag, phones: flag, 'keep-running': flag, watch: flag };
    return parseArgs({ args, options: { data: { type: 'string' }, ...flags } }).values;
  } catch {
    return null;
  }
}
