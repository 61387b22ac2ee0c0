import type { backupCommands } from '../../contract/commands/backups';
import { AT_THE_DESK } from '../desk-work';
import type { Services } from '../service';
import type { BackupKeeper } from './backup-keeper';

export function backupServices(keeper: BackupKeeper): Services<typeof backupCommands> {
  return {
    'list-backups': { ...AT_THE_DESK, run: () => keeper.status() },
    'back-up': { ...AT_THE_DESK, run: () => keeper.backUpByHand() },
    'choose-backup-folder': { ...AT_THE_DESK, run: ({ folder }) => keeper.choose(folder) },
    'delete-backup': { ...AT_THE_DESK, run: ({ file }) => keeper.delete(file) },
  };
}
