// Opens a data folder, and is killed at a chosen moment of the migration.
import { DatabaseSync } from 'node:sqlite';
import { openFair } from '../../main/app/fairs/current-fair';
import { DataFolder } from '../../main/storage/data-folder';

const [data, lastWords] = process.argv.slice(2);
const { exec } = DatabaseSync.prototype;
DatabaseSync.prototype.exec = function (sql) {
  // With no room in memory, the unfinished work reaches the disk.
  exec.call(this, 'PRAGMA cache_size = 1; PRAGMA cache_spill = 1');
  exec.call(this, sql);
  if (sql.includes(lastWords)) process.kill(process.pid, 'SIGKILL');
};
const folder = new DataFolder(data);
openFair(folder, folder.existingFairFile());
console.log('survived');
