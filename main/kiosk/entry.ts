import { kioskOptions, ownArguments } from './launch-options';

const args = ownArguments(process.argv, !process.defaultApp);
const options = kioskOptions(args);

// Every thread that loads SQLite warns that it is experimental, which is of no use to a user.
process.removeAllListeners('warning');
process.env.NODE_NO_WARNINGS = '1';
// Electron becomes ready only after this file has run, so nothing here may wait for that.
if (options) (await import('./kiosk')).openKiosk(options);
else (await import('./command-line')).runCommand(args);
