// The least that Electron can be: one 1080p window showing the page named on the command line.
import { app, BrowserWindow, Menu } from 'electron';

const [data, page] = process.argv.slice(-2);
app.setPath('userData', data);
Menu.setApplicationMenu(null);
app.whenReady().then(() => {
  void new BrowserWindow({ x: 0, y: 0, width: 1920, height: 1080, frame: false }).loadFile(page);
});
