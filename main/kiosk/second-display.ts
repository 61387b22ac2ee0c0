import { screen } from 'electron';
import type { BrowserWindow, Display } from 'electron';
import type { Supervisor } from '../app/recovery/supervisor';
import { SECOND_DISPLAY } from '../fair/caller';
import { connectWindow } from './gateway';
import { openWindow } from './window';

/** Plugging in a display sets off a burst of changes. */
const SETTLE_MS = 500;

/** The largest display but the booth's. One that mirrors the booth is no place for the board. */
function spareDisplay(): Display | undefined {
  const booth = screen.getPrimaryDisplay();
  const area = ({ bounds }: Display): number => bounds.width * bounds.height;
  return screen
    .getAllDisplays()
    .filter(({ bounds }) => bounds.x !== booth.bounds.x || bounds.y !== booth.bounds.y)
    .sort((a, b) => area(b) - area(a))[0];
}

function openBoard(supervisor: Supervisor, { bounds }: Display): BrowserWindow {
  // It never takes the focus, or a scanner would type its codes into it. On Linux only a window
  // that could take it can be fullscreen, so there it is just shown without.
  const quiet = { show: false, focusable: process.platform === 'linux', skipTaskbar: true };
  const window = openWindow('board', { ...bounds, ...quiet, fullscreen: true, frame: false });
  // The booth already rings the bell, through the same speakers.
  window.webContents.setAudioMuted(true);
  connectWindow(window, supervisor, SECOND_DISPLAY);
  window.showInactive();
  return window;
}

/** Gives the leaderboard a second display whenever there is one. */
export function watchForSecondDisplay(supervisor: Supervisor): void {
  let board: { window: BrowserWindow; place: string } | null = null;
  let timer: NodeJS.Timeout | undefined;
  const placeOf = (display?: Display): string => JSON.stringify(display?.bounds ?? null);

  // At once, or the system would move a board that has lost its display on top of the table.
  function closeIfMisplaced(): void {
    if (!board || board.place === placeOf(spareDisplay())) return;
    if (!board.window.isDestroyed()) board.window.destroy();
    board = null;
  }

  function openIfWanted(): void {
    const display = spareDisplay();
    if (display && !board)
      board = { window: openBoard(supervisor, display), place: placeOf(display) };
  }

  function onChange(): void {
    closeIfMisplaced();
    clearTimeout(timer);
    timer = setTimeout(openIfWanted, SETTLE_MS);
  }

  screen.on('display-added', onChange);
  screen.on('display-removed', onChange);
  screen.on('display-metrics-changed', onChange);
  openIfWanted();
}
