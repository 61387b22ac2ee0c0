import { kioskOptions, ownArguments } from './launch-options';

const args = ownArguments(process.argv, !process.defaultApp);
const options = kioskOptions(args);

// Loading SQLite warns that it is experimental, which is of no use to anyone who runs this.
process.removeAllListeners('warning');
// Electron becomes ready only after this file has run, so nothing here may wait for that.
if (options) (await import('./kiosk')).openKiosk(options);
else (await import('./command-line')).runCommand(args);
