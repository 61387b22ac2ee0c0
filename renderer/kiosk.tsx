import './controls/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { connect, shownView } from './link/booth';
import { loadCourtArt } from './pieces/card-art';
import { KioskScreen } from './kiosk-screen';
import { setVolume } from './stage/sound';
import { layOutStage, startDrawing } from './stage/stage';
import { DISPLAY_FONT, loadFonts, PALETTE, TEXT_FONT } from './stage/theme';
import { isFast } from './stage/timeline';

/** The DOM takes its colours and faces from the same place as the canvas. */
function shareTheme(): void {
  const theme = { ...PALETTE, displayFont: DISPLAY_FONT, textFont: TEXT_FONT };
  for (const [name, value] of Object.entries(theme)) {
    const property = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    document.documentElement.style.setProperty(property, value);
  }
}

function nextPicture(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function start(): Promise<void> {
  const screen = document.getElementById('screen') as HTMLElement;
  const canvas = document.getElementById('stage') as HTMLCanvasElement;
  shareTheme();
  layOutStage(canvas, screen);
  await Promise.all([connect(), loadFonts()]);
  effect(() => void (isFast.value = shownView.value?.fair.settings.fast ?? false));
  render(<KioskScreen />, screen);

  // The attract screen can be touched before there is felt, or cards or sounds.
  await nextPicture();
  await startDrawing(canvas, screen);
  await nextPicture();
  performance.mark('felt drawn');
  void loadCourtArt();
  effect(() => {
    const settings = shownView.value?.fair.settings;
    setVolume(settings?.volume ?? 0, settings?.muted ?? true);
  });
}

void start();
