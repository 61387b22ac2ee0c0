import type { backupCommands } from '../../contract/commands/backups';
import type { Services } from '../service';
import type { BackupScheduler } from './backup-scheduler';

export function backupServices(scheduler: BackupScheduler): Services<typeof backupCommands> {
  return {
    'list-backups': { run: () => scheduler.status() },
    'back-up': { run: () => scheduler.backUpByHand() },
    'choose-backup-folder': { run: ({ folder }) => scheduler.choose(folder) },
    'delete-backup': { run: ({ file }) => scheduler.delete(file) },
  };
}
