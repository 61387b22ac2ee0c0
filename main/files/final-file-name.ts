import type { Results } from '../contract/results';
import { safeFileName } from './file-name';

/** The results that Chance Fair saves by itself. The first release numbered any after the first. */
export const FINAL_FILE = /^(.+ final) results(?: \(\d+\))?\.(?:csv|xlsx)$/;

export function finalFileName({ name, rehearsal }: Results['fair'], format: string): string {
  return `${safeFileName(name)} ${rehearsal ? 'rehearsal ' : ''}final results.${format}`;
}
