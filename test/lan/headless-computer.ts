// The kiosk's main process without its window. `Headless` runs it, and stands in for the screen.
import { Jobs } from '../../main/jobs/jobs';
import { openNetwork } from '../../main/lan/network';
import { DataFolder } from '../../main/storage/data-folder';
import { Venue } from '../../main/venue/venue';

const venue = new Venue({
  folder: new DataFolder(process.argv[2]),
  jobs: new Jobs('./dist/main/worker.js'),
  shell: { quit: process.exit, logError: console.error },
});
const endpoint = openNetwork(venue);
setInterval(() => venue.tick(), 250);
process.on('message', async (request) =>
  process.send({ id: request.id, reply: await endpoint.handle(request) }),
);
process.on('disconnect', process.exit);
