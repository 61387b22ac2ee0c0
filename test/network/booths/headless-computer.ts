// The kiosk's main process without its window. `Headless` runs it, and stands in for the screen.
import { App } from '../../../main/app/app';
import { route } from '../../../main/app/router';
import { KIOSK } from '../../../main/fair/caller';
import { Jobs } from '../../../main/jobs/jobs';
import { openNetwork } from '../../../main/network/network';
import { DataFolder } from '../../../main/storage/data-folder';

const app = new App({
  folder: new DataFolder(process.argv[2]),
  jobs: new Jobs('./dist/main/worker.js'),
  shell: { quit: process.exit, logError: console.error },
});
openNetwork(app);
setInterval(() => app.tick(), 250);
process.on('message', async (request) =>
  process.send({ id: request.id, reply: await route(app, KIOSK, request) }),
);
process.on('disconnect', process.exit);
