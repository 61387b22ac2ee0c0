// The kiosk window's entry. It hands the renderer its bridge to main and its size, and starts the
// DOM first, then the canvas, the cards and the sounds.
import './controls/base.css';
import './shared/tall-screens.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import type { Bridge } from '../main/contract/requests';
import { bundledCatalogue } from './catalogues';
import { connect, shownView } from './link/booth';
import { keepLastLocale } from './link/last-locale';
import { fetchCataloguesFrom } from './link/locale';
import { loadCourtArt } from './pieces/card-art';
import { KioskScreen } from './kiosk-screen';
import { setVolume } from './stage/sound';
import { layOutStage, startDrawing } from './stage/stage';
import { loadFonts, shareTheme } from './stage/theme';
import { isFast } from './stage/timeline';

/** The kiosk's screens are laid out at this size, and scaled to fit the display. */
const KIOSK_SIZE = { width: 1920, height: 1080 };

function nextPicture(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function start(): Promise<void> {
  const screen = document.getElementById('screen') as HTMLElement;
  const canvas = document.getElementById('stage') as HTMLCanvasElement;
  shareTheme();
  fetchCataloguesFrom(bundledCatalogue);
  layOutStage({ canvas, screen, size: () => KIOSK_SIZE });
  await Promise.all([connect((window as unknown as { fair: Bridge }).fair), loadFonts()]);
  effect(() => void (isFast.value = shownView.value?.fair.settings.fast ?? false));
  await keepLastLocale();
  render(<KioskScreen />, screen);

  // The attract screen can be touched before there is felt, or cards or sounds.
  await nextPicture();
  await startDrawing();
  await nextPicture();
  performance.mark('felt drawn');
  void loadCourtArt();
  effect(() => {
    const settings = shownView.value?.fair.settings;
    setVolume(settings?.volume ?? 0, settings?.muted ?? true);
  });
}

void start();
