import { watchFile } from 'node:fs';
import { app, Menu, screen } from 'electron';
import { Refusal } from '../contract/refusal';
import { Jobs } from '../jobs/jobs';
import { openNetwork } from '../lan/network';
import { DataFolder } from '../storage/data-folder';
import { Venue } from '../venue/venue';
import { builtFile, serveAppScheme } from './app-scheme';
import { connectWindow } from './gateway';
import type { LaunchOptions } from './launch-options';
import { printPdf } from './print-pdf';
import { watchForSecondDisplay } from './second-display';
import { openWindow } from './window';

const TICK_MS = 250;

function run(folder: DataFolder, options: LaunchOptions): void {
  const shell = { quit: () => app.quit(), printPdf, logError: console.error };
  const venue = new Venue({ folder, shell, jobs: new Jobs(builtFile('main', 'worker.js')) });
  const ticker = setInterval(() => venue.tick(), TICK_MS);
  app.on('will-quit', () => {
    clearInterval(ticker);
    venue.close();
  });

  const windowed = { width: 1366, height: 768, useContentSize: true };
  const fullscreen = {
    ...screen.getPrimaryDisplay().bounds,
    kiosk: true,
    fullscreen: true,
    frame: false,
  };
  const window = openWindow('booth', options.windowed ? windowed : fullscreen);
  const endpoint = openNetwork(venue);
  connectWindow(window, endpoint);
  if (!options.windowed) watchForSecondDisplay(endpoint);
  if (options.watch)
    watchFile(builtFile('renderer', 'index.html'), { interval: 500 }, () => window.reload());
}

export function openKiosk(options: LaunchOptions): void {
  const folder = new DataFolder(options.data);
  app.setPath('userData', folder.at('browser'));
  Menu.setApplicationMenu(null);
  serveAppScheme();
  app
    .whenReady()
    .then(() => run(folder, options))
    .catch((error: unknown) => {
      console.error(error instanceof Refusal ? error.message : error);
      app.exit(1);
    });
}
