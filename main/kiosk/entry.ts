import { app } from 'electron';
import { kioskOptions, ownArguments } from './launch-options';

const args = ownArguments(process.argv, !process.defaultApp);
const options = kioskOptions(args);

// Electron becomes ready only after this file has run, so nothing here may wait for that.
if (options) {
  const { openKiosk } = await import('./kiosk');
  openKiosk(options);
} else {
  const { runCommandLine } = await import('../cli/program');
  const { printPdf } = await import('./print-pdf');
  app.on('window-all-closed', () => undefined);
  const platform = { openKiosk: () => undefined, pdfPrinter: () => printPdf };
  void runCommandLine(args, platform).then((code) =>
    process.stdout.write('', () => app.exit(code)),
  );
}
