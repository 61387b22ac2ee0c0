import type { BoothCheck } from '../../../main/contract/commands/computer';

export interface Finding {
  /** Null until it is known. */
  isFine: boolean | null;
  words: string;
}

/** Room for a long fair and all its backups. */
const ENOUGH_BYTES = 500e6;
const SMALLEST_DISPLAY = { width: 1280, height: 720 };

export const CHECKING: Finding = { isFine: null, words: 'Checking…' };

export function whenInWords(at: number): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function diskFinding({ freeBytes, writeProblem }: BoothCheck): Finding {
  const [size, unit] = freeBytes < 1e9 ? [freeBytes / 1e6, 'MB'] : [freeBytes / 1e9, 'GB'];
  const free = `${Math.floor(size)} ${unit} free.`;
  if (writeProblem) return { isFine: false, words: `${free} ${writeProblem}` };
  return freeBytes < ENOUGH_BYTES
    ? { isFine: false, words: `Only ${free} Make room before the fair.` }
    : { isFine: true, words: `${free} A trial file was saved.` };
}

export function backupFinding({ backup }: BoothCheck): Finding {
  if (!backup) return { isFine: null, words: 'None yet. Backups are made as the fair is played.' };
  const verdict = backup.isGood ? 'passes every check' : 'is damaged. Make another';
  return { isFine: backup.isGood, words: `The newest, of ${whenInWords(backup.at)}, ${verdict}.` };
}

export function displayFinding({ displayCount, staysAwake }: BoothCheck): Finding {
  const width = Math.round(screen.width * devicePixelRatio);
  const height = Math.round(screen.height * devicePixelRatio);
  const problems = [
    height > width && 'Turn it on its side.',
    (width < SMALLEST_DISPLAY.width || height < SMALLEST_DISPLAY.height) && 'Text will be small.',
    !staysAwake && 'It may go to sleep.',
  ].filter(Boolean);
  const second = displayCount > 1 ? ' A second display is connected.' : '';
  const verdict = problems.join(' ') || 'It is kept awake.';
  return { isFine: problems.length === 0, words: `${width} × ${height}. ${verdict}${second}` };
}
