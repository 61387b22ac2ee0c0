// What kinds of backup there are, and the list of them that the desk shows.
import { randomBytes } from 'node:crypto';
import { KEPT_KINDS } from '../../contract/commands/backups';
import type { BackupLine } from '../../contract/commands/backups';
import type { Fair } from '../../fair/fair';
import { latestSeq } from '../../fair/journal';
import { leadersOf } from '../../fair/standings/standings';
import { backupsIn, listBackups, listSetAside } from '../../storage/backups/backups';
import type { Backup } from '../../storage/backups/backups';
import { labelOf } from '../../storage/backups/snapshots';
import { positionOf } from '../../storage/position';
import { readFair } from '../fairs/past-fairs';
import type { AppContext } from '../service';

const LABELLED = ['manual', 'opening', 'closed', 'final'] as const;

function kindOf(file: string): BackupLine['kind'] {
  if (labelOf(file).startsWith('format-')) return 'upgrade';
  return LABELLED.find((kind) => labelOf(file).startsWith(`${kind}-`)) ?? 'routine';
}

export const isKept = ({ file }: Backup): boolean => KEPT_KINDS.includes(kindOf(file));

/** Each label is unique, so that a backup and its second copy can be matched by it. */
export const keptLabel = (kind: 'manual' | 'opening'): string =>
  `${kind}-${randomBytes(3).toString('hex')}`;

/** After a restore or a move, the backups are all of an earlier generation. */
export function backupsAreOutdated({ folder, fair }: AppContext): boolean {
  const [newest] = listBackups(folder, fair.store.file);
  const { generation } = positionOf(fair.store);
  try {
    return generation > (newest ? readFair(newest.file, positionOf).generation : 0);
  } catch {
    // One that cannot be read is no backup.
    return true;
  }
}

/** The other copies of a kept backup. */
export function otherCopiesOf(backup: Backup, others: Backup[]): Backup[] {
  return isKept(backup) ? others.filter(({ file }) => labelOf(file) === labelOf(backup.file)) : [];
}

/** Numbers a closing or a set of results, each of which gets a backup of its own. */
export function milestoneOf({ store, record }: Fair): number | null {
  if (record.state === 'closed') return latestSeq(store, 'state');
  if (record.state !== 'finalised') return null;
  return Math.max(latestSeq(store, 'state'), latestSeq(store, 'tie'));
}

/** Results with a prize undecided are not called final. */
export function milestoneLabel(fair: Fair): string | null {
  const { store, record } = fair;
  const milestone = milestoneOf(fair);
  if (milestone === null) return null;
  const isFinal =
    record.state === 'finalised' &&
    !leadersOf(store, record, record.settings.prizeCount).some(({ contending }) => contending);
  return `${isFinal ? 'final' : 'closed'}-${milestone}`;
}

export function backupLines(
  { folder, fair }: AppContext,
  secondPlace: string | null,
): BackupLine[] {
  const own = listBackups(folder, fair.store.file);
  const label = milestoneLabel(fair);
  const current = own.find(({ file }) => labelOf(file) === label);
  const onlyThere = (secondPlace ? backupsIn(secondPlace) : []).filter(
    (copy) => isKept(copy) && otherCopiesOf(copy, own).length === 0,
  );
  return [
    ...own.map((backup): BackupLine => {
      const line = { ...backup, kind: kindOf(backup.file) };
      return line.kind === 'final' && backup !== current ? { ...line, isOutdated: true } : line;
    }),
    ...onlyThere.map((copy): BackupLine => ({
      ...copy,
      kind: kindOf(copy.file),
      isOnlySecondCopy: true,
    })),
    ...listSetAside(folder, fair.store.file).map((kept): BackupLine => ({
      ...kept,
      kind: 'replaced',
    })),
  ];
}
