import { createReadStream, fstatSync } from 'node:fs';
import type { Readable } from 'node:stream';

/**
 * On Windows, Electron proper replaces `process.stdin` with a stream that has already ended, and
 * the console does not wait for it. A pipe or a file can still be read by its descriptor.
 */
export function inputSource(
  platform: NodeJS.Platform,
  isElectronProper: boolean,
  isRedirected: boolean,
): 'stream' | 'descriptor' | 'none' {
  if (platform !== 'win32' || !isElectronProper) return 'stream';
  return isRedirected ? 'descriptor' : 'none';
}

function isRedirected(): boolean {
  try {
    const stats = fstatSync(0);
    return stats.isFIFO() || stats.isFile();
  } catch {
    return false;
  }
}

/** Null where there is none to read. */
export function standardInput(): (Readable & { isTTY?: boolean }) | null {
  // Only Electron proper has a process type; its Node has none.
  const source = inputSource(process.platform, 'type' in process, isRedirected());
  if (source === 'none') return null;
  return source === 'stream' ? process.stdin : createReadStream('', { fd: 0, autoClose: false });
}
