import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import {
  axisCount,
  axisDollars,
  axisPercent,
  signedNumberText,
} from '../../contract/lesson/lesson-text';
import type { Axis, Chart, Ink, Mark } from '../../contract/lesson/pages';
import { escapeHtml, userText } from '../sheets/page';

const INKS: Record<Ink, string> = {
  green: '#0b6b47',
  gold: '#94701c',
  red: '#a8212b',
  blue: '#1f5aa6',
  purple: '#6a3d9a',
  black: '#141a17',
  grey: '#7d8782',
  sand: '#eadfbd',
};

const TICK_FORMATS = {
  money: axisDollars,
  percent: axisPercent,
  count: axisCount,
  number: (value: number) => signedNumberText(value, 2),
};
const DASHES = { strokeWidth: 2, strokeDasharray: '5 3' };

/** In units where the type is 11 high. The drawing is then scaled to fit its place. */
export interface Size {
  width: number;
  height: number;
}

function drawn(mark: Mark, x: Axis, clip: boolean): Plot.Markish {
  const colour = INKS[mark.ink];
  const at = { x: '0', y: '1', clip };
  const between = { x: '0', y1: '1', y2: '2', fill: colour, clip };
  switch (mark.shape) {
    case 'line':
      return Plot.line(mark.points, { ...at, stroke: colour, strokeWidth: 2.2 });
    case 'dashes':
      return Plot.line(mark.points, { ...at, stroke: colour, ...DASHES });
    case 'dots':
      return Plot.dot(mark.points, { ...at, clip: false, fill: colour, stroke: 'white', r: 5 });
    case 'threads': {
      const points = mark.paths.flatMap((path, z) => path.map((point) => [...point, z]));
      const strokeOpacity = Math.max(Math.min(0.7, 4 / Math.sqrt(mark.paths.length)), 0.08);
      return Plot.line(points, { ...at, z: '2', stroke: colour, strokeWidth: 1, strokeOpacity });
    }
    case 'band':
      return x.unit === 'name'
        ? Plot.barY(mark.spans, { ...between, inset: -2 })
        : Plot.areaY(mark.spans, between);
    case 'bars': {
      const { spans, width } = mark;
      if (width === undefined) return Plot.barY(spans, between);
      const x2 = ([from]: number[]): number => from! + width;
      return Plot.rect(spans, { x1: '0', x2, y1: '1', y2: '2', fill: colour, insetLeft: 1 });
    }
    case 'level':
      return Plot.ruleY([mark.y], { stroke: colour, ...DASHES });
  }
}

function swatch({ shape, ink }: Mark): string {
  const colour = INKS[ink];
  if (shape === 'band' || shape === 'bars')
    return `<rect width="22" height="10" fill="${colour}"/>`;
  if (shape === 'dots') return `<circle cx="16" cy="5" r="4.5" fill="${colour}"/>`;
  const dashes = shape === 'dashes' || shape === 'level' ? ' stroke-dasharray="5 3"' : '';
  return `<path d="M0 5h22" stroke="${colour}" stroke-width="${shape === 'threads' ? 1.2 : 2.5}"${dashes}/>`;
}

function scale({ label, unit, domain }: Axis, ticks: number): Plot.ScaleOptions {
  const common = { label: label ?? null, labelArrow: 'none' as const, domain };
  if (unit !== 'name') return { ...common, ticks, tickFormat: TICK_FORMATS[unit] };
  return {
    ...common,
    type: 'band',
    tickSize: 0,
    paddingOuter: 0.15,
    paddingInner: (domain?.length ?? 0) > 12 ? 0.2 : 0.45,
  };
}

function svgOf({ label, x, y, marks }: Chart, size: Size): string {
  const hasSecondLine = x.label ?? x.domain?.some((name) => String(name).includes('\n'));
  // German has no short way to write thousands.
  const marginLeft = Math.max(60, y.unit === 'money' ? 12 + 7 * axisDollars(-1_000_000).length : 0);
  const chart = Plot.plot({
    document: parseHTML('<html></html>').document,
    ...size,
    ...{ marginTop: 24, marginRight: 24, marginBottom: hasSecondLine ? 36 : 22, marginLeft },
    x: { ...scale(x, size.width / 100), labelAnchor: 'center', labelOffset: 32 },
    y: { ...scale(y, 5), grid: true, nice: !y.domain, tickSize: 0 },
    marks: [
      marks.map((mark) => drawn(mark, x, y.domain !== undefined)),
      Plot.ruleY([0], { strokeOpacity: 0.5, clip: y.domain !== undefined }),
    ],
  });
  chart.querySelector('style')?.remove();
  // Plot labels its groups, which a screen reader would read out as noise.
  chart.setAttribute('aria-hidden', 'true');
  return `<div role="img" aria-label="${escapeHtml(label)}">${chart.outerHTML}</div>`;
}

/** Charts side by side, sharing `size`, over one key. */
export function figure(charts: Chart[], { width, height }: Size): string {
  const named = new Map<string, Mark>();
  for (const mark of charts.flatMap(({ marks }) => marks)) {
    if (mark.name && !named.has(mark.name)) named.set(mark.name, mark);
  }
  const key = [...named].map(
    ([name, mark]) =>
      `<span><svg viewBox="0 0 22 10" aria-hidden="true">${swatch(mark)}</svg>${userText(name)}</span>`,
  );
  const drawings = charts.map((chart) => svgOf(chart, { width: width / charts.length, height }));
  return `<figure><div class="charts">${drawings.join('')}</div><figcaption>${key.join('')}</figcaption></figure>`;
}
