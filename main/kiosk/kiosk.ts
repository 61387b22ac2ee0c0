import { mkdirSync, watchFile } from 'node:fs';
import { app, powerMonitor, screen } from 'electron';
import { computerFeature } from '../app/computer-feature';
import { Supervisor } from '../app/recovery/supervisor';
import { becomeElectron } from '../cli/platform';
import { KIOSK } from '../fair/caller';
import { addEveryCatalogue } from '../jobs/catalogues';
import { Jobs } from '../jobs/jobs';
import { openNetwork } from '../network/network';
import { DataFolder, FolderInUse } from '../storage/data-folder';
import { sayAlreadyRunning } from './already-running';
import { builtFile, serveAppScheme } from './app-scheme';
import { takeComputer, userFolders } from './computer';
import { connectWindow } from './gateway';
import type { LaunchOptions } from './launch-options';
import { lockApp, relaxWindow } from './lock-down';
import { openLog } from './log';
import type { Log } from './log';
import { ownCommand } from './own-command';
import { printPdf } from './print-pdf';
import { isKept, keepRunning, relaunchOnException } from './restart';
import { watchForSecondDisplay } from './second-display';
import { displaySwitches } from './system-choices';
import { logWindowsTo, openWindow, reloadWindows } from './window';

const TICK_MS = 250;
/** The first tick starts the odds solver and maybe a backup, which would slow the first picture. */
const FIRST_TICK_MS = 1200;

function reloadWhenBuilt(): void {
  // A build removes its stamp first, and writes it last.
  watchFile(builtFile('renderer', '.built'), { interval: 300 }, (stamp) => {
    if (stamp.isFile()) reloadWindows();
  });
}

/** Returns the way to close the fair. */
function run(folder: DataFolder, options: LaunchOptions, log: Log): () => void {
  const windowed = { width: 1366, height: 768, useContentSize: true };
  const fullscreen = {
    ...screen.getPrimaryDisplay().bounds,
    kiosk: true,
    fullscreen: true,
    frame: false,
  };
  addEveryCatalogue();
  const computer = takeComputer(folder);
  const supervisor = new Supervisor({
    folder,
    jobs: new Jobs(builtFile('main', 'worker.js')),
    shell: { quit: () => app.quit(), printPdf, logError: log.error, userFolders },
    logNews: log.news,
    onChange: reloadWindows,
    serve(fairApp) {
      fairApp.add(computerFeature(fairApp, computer));
      openNetwork(fairApp, {
        pageFolder: builtFile('phone'),
        startsOn: options.phones,
        onLink: (link) => console.log(`Phones join at ${link}`),
        onTrouble(trouble) {
          log.error(trouble);
          console.error(trouble);
        },
      });
    },
  });
  const window = openWindow('booth', options.windowed ? windowed : fullscreen);
  window.on('closed', () => app.quit());
  powerMonitor.on('shutdown', () => app.quit());
  if (options.windowed) connectWindow(window, supervisor, KIOSK);
  else {
    // Whoever is at first start is about to become the organiser.
    connectWindow(window, supervisor, KIOSK, ({ staff, setUp }) =>
      relaxWindow(window, staff === 'organiser' || Boolean(setUp)),
    );
    // A page that starts afresh may get no view at all, if the fair has stopped.
    window.webContents.on('did-start-loading', () => relaxWindow(window, false));
    watchForSecondDisplay(supervisor);
  }
  if (options.watch) reloadWhenBuilt();

  let ticker = setTimeout(() => {
    ticker = setInterval(() => supervisor.tick(), TICK_MS);
  }, FIRST_TICK_MS);
  return () => {
    clearInterval(ticker);
    supervisor.close();
  };
}

/** Any other trouble with the folder is explained on the screen. */
function isInUse(folder: DataFolder): boolean {
  try {
    folder.lock()();
  } catch (error) {
    if (!(error instanceof FolderInUse)) return false;
    console.error(error.message);
    return true;
  }
  return false;
}

function keepBrowserFilesIn(place: string): void {
  try {
    mkdirSync(place, { recursive: true });
  } catch {
    // Chromium does without them.
  }
  app.setPath('userData', place);
}

/** An exit before Electron is ready aborts now and then, which loses its code. */
function giveWay(folder: DataFolder): void {
  keepBrowserFilesIn(folder.at('browser', 'second'));
  lockApp();
  app.disableHardwareAcceleration();
  // To a keeper, any code but 0 means "start me again".
  const leave = (): void => app.exit(isKept ? 0 : 1);
  app.on('before-quit', leave);
  app.on('ready', () => void sayAlreadyRunning(folder.path).then(leave));
}

export function openKiosk(options: LaunchOptions): void {
  // Chromium chose its display before any script ran, so only a fresh start can change it.
  const switches = displaySwitches(process.platform, process.env, process.argv);
  if (switches.length > 0) becomeElectron([...switches, ...process.argv.slice(1)]);
  const folder = new DataFolder(options.data);
  if (isInUse(folder)) return giveWay(folder);
  const log = openLog(folder);
  const flags = (['windowed', 'phones'] as const).filter((flag) => options[flag]);
  const command = ownCommand(folder, ...flags.map((flag) => `--${flag}`));
  keepBrowserFilesIn(folder.at('browser', ...(options['keep-running'] ? ['keeper'] : [])));
  lockApp();
  if (options['keep-running']) return keepRunning(command, log);

  let closeFair = (): void => undefined;
  relaunchOnException(command, log, () => closeFair());
  const versions = `${app.getVersion()} on Electron ${process.versions.electron}`;
  log.news(`Chance Fair ${versions} started as pid-${process.pid}.`);
  logWindowsTo(log);
  serveAppScheme();
  app.disableDomainBlockingFor3DAPIs();
  // Left alone, a page that animates lets over 20 MB of short-lived objects pile up.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=2');
  // No page uses the network, so Chromium's service for it is not worth a process of its own.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.on('child-process-gone', (_, { type, reason }) =>
    log.news(`The ${type} process ended (${reason}).`),
  );
  app.on('will-quit', () => {
    closeFair();
    log.news('Quit.');
  });
  app.on('ready', () => (closeFair = run(folder, options, log)));
}
