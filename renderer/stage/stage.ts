import 'pixi.js/unsafe-eval';
import { effect, signal } from '@preact/signals';
import { autoDetectRenderer, Container, Ticker } from 'pixi.js';
import type { Renderer } from 'pixi.js';
import { isAnimating } from '../link/booth';
import { PALETTE } from './theme';

/** Everything is laid out in these units, then scaled to fit the window. */
export const STAGE_WIDTH = 1920;
const STAGE_HEIGHT = 1080;

/** Device pixels to a unit. Scenes are rebuilt when it changes, so that they stay sharp. */
export const stageScale = signal(1);
export const stageRoot = new Container();

const windowScale = signal(1);
let renderer: Renderer | undefined;
const awaitingRenderer: (() => void)[] = [];
let isFrameDue = false;
const beforeFrame = new Set<(nowMs: number) => void>();

/** A frame is drawn only when asked for, so a still table costs nothing. */
export function requestFrame(step?: (nowMs: number) => void): void {
  if (step) beforeFrame.add(step);
  if (isFrameDue) return;
  isFrameDue = true;
  requestAnimationFrame(() => {
    isFrameDue = false;
    const steps = [...beforeFrame];
    beforeFrame.clear();
    for (const step of steps) step(performance.now());
    renderer?.render(stageRoot);
  });
}

/** For slow painting that the first picture can do without. */
export function onceDrawing(paint: () => void): void {
  if (renderer) paint();
  else awaitingRenderer.push(paint);
}

function fitWindow(canvas: HTMLCanvasElement, screen: HTMLElement): void {
  const fit = Math.min(innerWidth / STAGE_WIDTH, innerHeight / STAGE_HEIGHT);
  const scale = fit * devicePixelRatio;
  const [width, height] = [Math.round(STAGE_WIDTH * scale), Math.round(STAGE_HEIGHT * scale)];
  if (width === 0 || height === 0) return;
  renderer?.resize(width, height, 1);
  stageRoot.scale.set(scale);

  // Whole device pixels, or the browser would resample the canvas in every frame.
  const margin = (room: number, used: number): string =>
    `${Math.max(0, Math.floor((room * devicePixelRatio - used) / 2)) / devicePixelRatio}px`;
  const corner = { left: margin(innerWidth, width), top: margin(innerHeight, height) };
  const size = { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` };
  Object.assign(canvas.style, corner, size);
  Object.assign(screen.style, corner, { transform: `scale(${fit})` });
  windowScale.value = scale;
  requestFrame();
}

const LOSSES_KEY = 'graphics losses';
const LONGEST_RELOAD_WAIT_MS = 10_000;
const lossCount = Number(sessionStorage.getItem(LOSSES_KEY));

/** All the painted art goes with the GPU, and main has all the state, so the page starts afresh. */
function reloadAfterLoss(): void {
  sessionStorage.setItem(LOSSES_KEY, String(lossCount + 1));
  const waitMs = Math.min(lossCount * 1000, LONGEST_RELOAD_WAIT_MS) - performance.now();
  setTimeout(() => location.reload(), waitMs);
}

/** Keeps the page fitted to the window. The canvas stays blank until `startDrawing`. */
export function layOutStage(canvas: HTMLCanvasElement, screen: HTMLElement): void {
  fitWindow(canvas, screen);
  // A scene that was rebuilt in mid-deal would not know the cards dealt so far.
  effect(() => {
    if (!isAnimating.value) stageScale.value = windowScale.value;
  });
  addEventListener('resize', () => fitWindow(canvas, screen));
}

export async function startDrawing(canvas: HTMLCanvasElement, screen: HTMLElement): Promise<void> {
  // Without a GPU, the 2D canvas is several times faster than WebGL in software.
  renderer = await autoDetectRenderer({
    canvas,
    // A GPU that has failed twice is not trusted again.
    preference: lossCount < 2 ? ['webgl', 'canvas'] : ['canvas'],
    failIfMajorPerformanceCaveat: true,
    background: PALETTE.night,
    // Pixi's own pointer events and accessibility: all input here is DOM.
    skipExtensionImports: true,
  });
  for (const loss of ['webglcontextlost', 'contextlost']) {
    canvas.addEventListener(loss, reloadAfterLoss, { once: true });
  }
  // Nothing needs Pixi's own clock.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  fitWindow(canvas, screen);
  for (const paint of awaitingRenderer.splice(0)) paint();
}

/** Where a pointer is, in stage units. */
export function stagePoint(event: PointerEvent): { x: number; y: number } {
  const box = (document.getElementById('screen') as HTMLElement).getBoundingClientRect();
  const unit = box.width / STAGE_WIDTH;
  return { x: (event.clientX - box.left) / unit, y: (event.clientY - box.top) / unit };
}
