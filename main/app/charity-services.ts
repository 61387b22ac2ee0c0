import type { charityFileCommands } from '../contract/commands/charity';
import { readPictureFile } from '../files/picture-file';
import type { FileQueue } from './desk-work';
import { saveExport } from './exports/save-export';
import type { AppContext, Services } from './service';

export function charityServices(
  app: AppContext,
  queue: FileQueue,
): Services<typeof charityFileCommands> {
  return {
    'read-picture': { run: ({ file }) => readPictureFile(file) },
    'save-treasurer': {
      run: ({ format, folder }) =>
        queue.run(async () => {
          let data = await app.jobs.run('treasurer', { file: app.fair.store.file, format });
          if (format === 'pdf') data = await app.shell.printPdf(data as string);
          return saveExport(app, folder, `treasurer.${format}`, data);
        }),
    },
  };
}
