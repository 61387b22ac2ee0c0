// Ubuntu 24.04 lets only listed programs make user namespaces, which Chromium's sandbox needs.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

const RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

export function areNamespacesRestricted() {
  return existsSync(RESTRICTION) && readFileSync(RESTRICTION, 'utf8').trim() === '1';
}

/** What to run after Electron was ended by `signal`, or null if the sandbox cannot be the cause. */
export function sandboxAdvice({ platform, isRoot, isRestricted, signal, binary }) {
  const hasAborted = signal === 'SIGTRAP' || signal === 'SIGABRT';
  if (platform !== 'linux' || isRoot || !isRestricted || !hasAborted) return null;
  const helper = path.posix.join(path.posix.dirname(binary), 'chrome-sandbox');
  const quoted = `'${helper.replaceAll("'", `'\\''`)}'`;
  return [
    "this system's AppArmor stops Electron's sandbox from starting. Install the deb, or run this once:",
    `  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`,
  ].join('\n');
}
