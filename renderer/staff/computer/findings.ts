import { msg } from '@lingui/core/macro';
import type { BoothCheck } from '../../../main/contract/commands/computer';
import { i18n } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { dayAndTimeText } from '../../shared/format';

export interface Finding {
  /** Null until it is known. */
  isFine: boolean | null;
  sentences: Message[];
}

/** Room for a long fair and all its backups. */
const ENOUGH_BYTES = 500e6;
const SMALLEST_DISPLAY = { width: 1280, height: 720 };

export const CHECKING: Finding = { isFine: null, sentences: [msg`Checking…`] };

export function diskFinding({ freeBytes, writeProblem }: BoothCheck): Finding {
  const [size, unit] =
    freeBytes < 1e9 ? [freeBytes / 1e6, 'megabyte'] : [freeBytes / 1e9, 'gigabyte'];
  const free = Math.floor(size).toLocaleString(i18n.locale, { style: 'unit', unit });
  if (writeProblem) return { isFine: false, sentences: [msg`${free} free. ${writeProblem}`] };
  return freeBytes < ENOUGH_BYTES
    ? { isFine: false, sentences: [msg`Only ${free} free. Make room before the fair.`] }
    : { isFine: true, sentences: [msg`${free} free. A trial file was saved.`] };
}

export function backupFinding({ backup }: BoothCheck): Finding {
  if (!backup)
    return { isFine: null, sentences: [msg`None yet. Backups are made as the fair is played.`] };
  const when = dayAndTimeText(backup.at);
  const verdict = backup.isGood
    ? msg`The newest, of ${when}, passes every check.`
    : msg`The newest, of ${when}, is damaged. Make another.`;
  return { isFine: backup.isGood, sentences: [verdict] };
}

export function displayFinding({ displayCount, staysAwake }: BoothCheck): Finding {
  const width = Math.round(screen.width * devicePixelRatio);
  const height = Math.round(screen.height * devicePixelRatio);
  const problems = [
    height > width && msg`Turn it on its side.`,
    (width < SMALLEST_DISPLAY.width || height < SMALLEST_DISPLAY.height) &&
      msg`Text will be small.`,
    !staysAwake && msg`It may go to sleep.`,
  ].filter((problem) => !!problem);
  const isFine = problems.length === 0;
  const sentences = [msg`${width} × ${height}.`, ...(isFine ? [msg`It is kept awake.`] : problems)];
  if (displayCount > 1) sentences.push(msg`A second display is connected.`);
  return { isFine, sentences };
}
