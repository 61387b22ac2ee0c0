import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { escapeHtml } from '../sheets/page';

export const INK = {
  text: '#141a17',
  green: '#0b5138',
  gold: '#94701c',
  red: '#a8212b',
  grey: '#8a948f',
  band: '#eadfbd',
};

/** The width of the text on paper, in CSS pixels. */
const WIDTH = 660;

/** What a mark in a chart stands for. The words are HTML. */
export type KeyEntry = [shape: 'line' | 'dashes' | 'area' | 'dot', colour: string, words: string];

const SWATCHES: Record<KeyEntry[0], (colour: string) => string> = {
  line: (colour) => `<path d="M0 5h22" stroke="${colour}" stroke-width="2.5"/>`,
  dashes: (colour) =>
    `<path d="M0 5h22" stroke="${colour}" stroke-width="2" stroke-dasharray="5 3"/>`,
  area: (colour) => `<rect width="22" height="10" fill="${colour}"/>`,
  dot: (colour) => `<circle cx="16" cy="5" r="4.5" fill="${colour}"/>`,
};

/** A chart as SVG with its key. `label` describes it to someone who cannot see it. */
export function figure(label: string, options: Plot.PlotOptions, key: KeyEntry[] = []): string {
  const chart = Plot.plot({
    document: parseHTML('<html></html>').document,
    ...{ width: WIDTH, marginTop: 26, marginRight: 24, marginBottom: 38, marginLeft: 52 },
    ...options,
    x: { labelArrow: 'none', labelAnchor: 'center', labelOffset: 34, ...options.x },
    y: { labelArrow: 'none', grid: true, ...options.y },
  });
  const entries = key.map(
    ([shape, colour, words]) =>
      `<span><svg viewBox="0 0 22 10" aria-hidden="true">${SWATCHES[shape](colour)}</svg>${words}</span>`,
  );
  return `<figure><div role="img" aria-label="${escapeHtml(label)}">${chart.outerHTML}</div>
<figcaption>${entries.join('')}</figcaption></figure>`;
}
