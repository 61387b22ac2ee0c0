import type { backupCommands } from '../../contract/commands/backups';
import type { Services } from '../service';
import type { BackupKeeper } from './backup-keeper';

export function backupServices(keeper: BackupKeeper): Services<typeof backupCommands> {
  return {
    'list-backups': { run: () => keeper.status() },
    'back-up': { run: () => keeper.backUpByHand() },
    'choose-backup-folder': { run: ({ folder }) => keeper.choose(folder) },
    'delete-backup': { run: ({ file }) => keeper.delete(file) },
  };
}
