import { z } from 'zod';
import { filePath, nothing } from './fields';

export const backupCommands = {
  'list-backups': nothing,
  'back-up': nothing,
  'choose-backup-folder': z.strictObject({ folder: filePath.nullable() }),
};

export interface BackupLine {
  file: string;
  at: number;
  kind: 'routine' | 'closed' | 'final' | 'replaced';
}

export interface BackupStatus {
  backups: BackupLine[];
  /** Where second copies go, such as a USB stick. */
  folder: string | null;
  warning: string | null;
  /** The results that finalising saved by itself. */
  finalCopy: string | null;
}

export interface BackupResults {
  'list-backups': BackupStatus;
}
