// The one PixiJS canvas, and the DOM layer over it that shares its units. Both are scaled to fit
// the window, and a frame is drawn only when something has moved.
import 'pixi.js/unsafe-eval';
import { effect, signal } from '@preact/signals';
import { autoDetectRenderer, Container, Ticker } from 'pixi.js';
import type { Renderer } from 'pixi.js';
import { must } from '../../main/contract/refusal';
import { isAnimating } from '../link/booth';
import { ChangedArea } from './changed-area';
import { stageBleed, stageScale, stageSize } from './size';
import type { Size } from './size';
import { PALETTE } from './theme';

interface StageParts {
  canvas: HTMLCanvasElement;
  /** The DOM layer, in which one CSS pixel is one stage unit. */
  screen: HTMLElement;
  /** The stage's size in its own units. It is asked again whenever the window changes. */
  size: () => Size;
}

/** Enough for a 5:4 display. */
const MOST_BLEED = 230;

export const stageRoot = new Container();

let parts: StageParts | undefined;
const fitted = signal<{ scale: number; units: Size; bleed: number } | null>(null);
let renderer: Renderer | undefined;
const awaitingRenderer: (() => void)[] = [];
let isFrameDue = false;
const beforeFrame = new Set<(nowMs: number) => void>();

const changedArea = new ChangedArea();

function draw(): void {
  if (!renderer) return;
  const brush = lacksGpu() && parts?.canvas.getContext('2d');
  if (brush) changedArea.draw(renderer, stageRoot, brush, isFrameDue);
  else renderer.render(stageRoot);
}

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
    draw();
  });
}

/** Then drawing costs by the pixel, and smoothing a picture costs several times as much again. */
export function lacksGpu(): boolean {
  return renderer?.name === 'canvas';
}

/** For slow painting that the first picture can do without. */
export function onceDrawing(paint: () => void): void {
  if (renderer) paint();
  else awaitingRenderer.push(paint);
}

function fitWindow(): void {
  const { canvas, screen, size: askSize } = must(parts, 'stage');
  const units = askSize();
  const fit = Math.min(innerWidth / units.width, innerHeight / units.height);
  const scale = fit * devicePixelRatio;
  const [width, height] = [Math.round(units.width * scale), Math.round(units.height * scale)];
  if (!width || !height) return;
  const spare = Math.max(0, Math.floor((innerHeight * devicePixelRatio - height) / 2));
  const above = Math.min(spare, Math.floor(MOST_BLEED * scale));
  renderer?.resize(width, height + 2 * above, 1);
  changedArea.forget();
  stageRoot.scale.set(scale);
  stageRoot.y = above;

  // Whole device pixels, or the browser would resample the canvas in every frame.
  const margin = (room: number, used: number): string =>
    `${Math.max(0, Math.floor((room * devicePixelRatio - used) / 2)) / devicePixelRatio}px`;
  const corner = { left: margin(innerWidth, width), top: margin(innerHeight, height) };
  Object.assign(canvas.style, corner, {
    top: margin(innerHeight, height + 2 * above),
    width: `${width / devicePixelRatio}px`,
    height: `${(height + 2 * above) / devicePixelRatio}px`,
  });
  screen.style.setProperty('--bleed', `${above / scale}px`);
  Object.assign(screen.style, corner, {
    width: `${units.width}px`,
    height: `${units.height}px`,
    transform: `scale(${fit})`,
  });
  fitted.value = { scale, units, bleed: above / scale };
  requestFrame();
}

const LOSSES_KEY = 'graphics losses';
const LONGEST_RELOAD_WAIT_MS = 10_000;

/** Kept across reloads. A browser that refuses storage throws, and then each loss is the first. */
function countLosses(added: number): number {
  try {
    const count = Number(sessionStorage.getItem(LOSSES_KEY)) + added;
    sessionStorage.setItem(LOSSES_KEY, String(count));
    return count;
  } catch {
    return added;
  }
}

const lossCount = countLosses(0);

/** All the painted art goes with the GPU, and main has all the state, so the page starts afresh. */
function reloadAfterLoss(): void {
  countLosses(1);
  const waitMs = Math.min(lossCount * 1000, LONGEST_RELOAD_WAIT_MS) - performance.now();
  setTimeout(() => location.reload(), waitMs);
}

/** Keeps the page fitted to the window. The canvas stays blank until `startDrawing`. */
export function layOutStage(given: StageParts): void {
  parts = given;
  fitWindow();
  // A scene that was rebuilt in mid-deal would not know the cards dealt so far.
  effect(() => {
    if (isAnimating.value || !fitted.value) return;
    const { scale, units, bleed } = fitted.value;
    const { width, height } = stageSize.peek();
    stageScale.value = scale;
    stageBleed.value = bleed;
    if (units.width !== width || units.height !== height) stageSize.value = units;
  });
  addEventListener('resize', fitWindow);
}

export async function startDrawing(): Promise<void> {
  const { canvas } = must(parts, 'stage');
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
  fitWindow();
  for (const paint of awaitingRenderer.splice(0)) paint();
}

/** Where a pointer is, in stage units. */
export function stagePoint(event: PointerEvent): { x: number; y: number } {
  const box = must(parts, 'stage').screen.getBoundingClientRect();
  const unit = box.width / stageSize.peek().width;
  return { x: (event.clientX - box.left) / unit, y: (event.clientY - box.top) / unit };
}
