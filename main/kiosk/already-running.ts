import { BrowserWindow } from 'electron';
import { escapeMarkup } from './escape-markup';

/** It goes by itself, in case a login item opened it in front of an unattended kiosk. */
const SHOWN_MS = 15_000;

function pageAbout(folder: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Chance Fair is already running</title>
<style>
  body { margin: 0 }
  main { box-sizing: border-box; height: 100vh; padding: 32px 48px; display: grid; gap: 18px;
    place-content: center; border: 3px solid #d9b45b; background: #06301f; color: #f7f0dc;
    font: 22px/1.35 system-ui, sans-serif; text-align: center; user-select: none; overflow: hidden }
  h1, p { margin: 0 }
  h1 { color: #f3dd9a; font: bold 38px Georgia, serif }
  code { max-height: 4em; overflow: hidden; overflow-wrap: anywhere; font-size: 18px; color: #f3dd9a }
  button { border: 0; font: inherit; justify-self: center; padding: 18px 64px; border-radius: 14px; background: #d9b45b; color: #17130e;
    font-weight: bold }
</style>
<main>
<h1>Chance Fair is already running</h1>
<p>Only one at a time can use this folder:</p>
<code>${escapeMarkup(folder)}</code>
<p>Go back to that one, or quit it from its organiser's desk and start again. Nothing has been changed.</p>
<button>Close</button>
</main>`;
}

/** Not a native box, which would hide behind the kiosk that is running. Resolves once it has gone. */
export function sayAlreadyRunning(folder: string): Promise<void> {
  const window = new BrowserWindow({
    width: 820,
    height: 460,
    frame: false,
    resizable: false,
    // The first kiosk takes the focus back, and on Linux this alone keeps a window above it.
    focusable: false,
    acceptFirstMouse: true,
    backgroundColor: '#06301f',
    webPreferences: { sandbox: true },
  });
  window.setAlwaysOnTop(true, 'screen-saver', 1);
  return new Promise((resolve) => {
    window.on('closed', resolve);
    // The button is the place to aim at, but a tap anywhere will do.
    window.webContents.on('input-event', (_, { type }) => {
      if (type === 'mouseUp' || type === 'touchEnd' || type === 'gestureTap') resolve();
    });
    window
      .loadURL(`data:text/html,${encodeURIComponent(pageAbout(folder))}`)
      .then(() => setTimeout(resolve, SHOWN_MS), resolve);
  });
}
