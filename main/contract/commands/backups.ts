import { z } from 'zod';
import { command, ORGANISER_AT_HOST } from '../access';
import { filePath, nothing } from './fields';

export const backupCommands = {
  'list-backups': command(ORGANISER_AT_HOST, nothing),
  'back-up': command(ORGANISER_AT_HOST, nothing),
  'choose-backup-folder': command(
    ORGANISER_AT_HOST,
    z.strictObject({ folder: filePath.nullable() }),
  ),
  'delete-backup': command(ORGANISER_AT_HOST, z.strictObject({ file: filePath })),
};

export interface BackupLine {
  file: string;
  at: number;
  kind: 'routine' | 'manual' | 'opening' | 'upgrade' | 'closed' | 'final' | 'replaced';
  /** A `final` one whose results have since been reopened, undone or settled otherwise. */
  isOutdated?: true;
  /** It is among the second copies, and no longer on this computer. */
  isOnlySecondCopy?: true;
}

/** These stay, here and among the second copies, until the organiser deletes them. */
export const KEPT_KINDS: BackupLine['kind'][] = ['manual', 'opening', 'upgrade'];

export interface BackupStatus {
  backups: BackupLine[];
  /** Where second copies go, such as a USB stick. */
  folder: string | null;
  /** When the newest of them was made, if their folder is there. */
  copiedAt: number | null;
  warning: string | null;
  /** The results that finalising saved by itself. */
  finalCopy: string | null;
}

export interface BackupResults {
  'list-backups': BackupStatus;
  /** `remainsIn` is the folder of second copies, if it was missing. */
  'delete-backup': { remainsIn: string | null };
}
