// The pieces of a page that paper and slides share, with the styles that they need.
import type { Page, Table, WorkedLine } from '../../contract/lesson/pages';
import { escapeHtml, userText } from '../sheets/page';
import { figure } from './figure';
import type { Size } from './figure';

export const PARTS_CSS = `
.exhibits { display: flex; align-items: center; gap: 1.5em; }
.exhibits > * { flex: 1; min-width: 0; }
.charts { display: flex; }
.charts > div { flex: 1; min-width: 0; }
.charts svg { display: block; width: 100%; height: auto; font: 11px Inter, sans-serif; }
figcaption { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 1.4em; font-size: 0.85em; color: var(--grey); }
figcaption svg { width: 1.9em; height: 0.85em; margin-right: 0.4em; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25em 0 0.25em 1em; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
th:first-child { padding-left: 0; text-align: left; white-space: normal; }
thead th { color: var(--grey); }
tbody th { font-weight: 400; }
.worked td { font-weight: 700; }
.covered { visibility: hidden; }
.point { padding: 0.5em 0.8em; border-left: 0.25em solid var(--gold); background: #f6efd9; }`;

export function sentencesOf({ text }: Page): string[] {
  return text.filter((sentence) => sentence !== false).map(escapeHtml);
}

function row([heading = '', ...cells]: string[], isCovered = false): string {
  const figures = cells.map((cell) => `<td>${escapeHtml(cell)}</td>`).join('');
  return `<tr${isCovered ? ' class="covered"' : ''}><th scope="row">${userText(heading)}</th>${figures}</tr>`;
}

function table({ headings, rows }: Table): string {
  const head = headings.map((heading) => `<th scope="col">${escapeHtml(heading)}</th>`).join('');
  return `<table><thead><tr>${head}</tr></thead><tbody>${rows.map((cells) => row(cells)).join('')}</tbody></table>`;
}

function worked(lines: WorkedLine[], shown: number): string {
  return `<table class="worked"><tbody>${lines.map((line, index) => row(line, index >= shown)).join('')}</tbody></table>`;
}

/** A page's charts, table and worked lines, side by side. */
export function exhibits(page: Page, { width, height }: Size, linesShown = Infinity): string {
  const others = [
    page.table && table(page.table),
    page.lines && worked(page.lines, linesShown),
  ].filter(Boolean);
  const charts = page.charts
    ? figure(page.charts, { width: width / (1 + others.length), height })
    : '';
  return charts || others.length > 0
    ? `<div class="exhibits">${charts}${others.join('')}</div>`
    : '';
}

export function pointOf({ point }: Page, isCovered = false): string {
  return point ? `<p class="point${isCovered ? ' covered' : ''}">${escapeHtml(point)}</p>` : '';
}
