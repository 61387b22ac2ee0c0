// What every printed sheet shares: the document around it, its masthead and its footer. A sheet is
// HTML that loads nothing, which the kiosk prints to a PDF.
import { t } from '@lingui/core/macro';
import { i18n } from '../../contract/language';
import { fontFaces } from './fonts';

/** No paper size is set: every sheet is laid out to fit both A4 and Letter. */
const BASE_CSS = `
@page { margin: 16mm 18mm 18mm; }
:root { --green: #0b5138; --gold: #94701c; --red: #a8212b; --grey: #555f5a; --rule: #cfd5d1; }
* { box-sizing: border-box; margin: 0; padding: 0; }
body { font: 10.5pt/1.4 Inter, sans-serif; color: #141a17; overflow-wrap: anywhere; }
h1, h2, .display { font-family: 'Playfair Display', Inter, serif; font-weight: 700; font-variant-numeric: lining-nums; }
.label { font-size: 8pt; font-weight: 700; letter-spacing: 0.14em; text-transform: uppercase; color: var(--gold); }
.warning { color: var(--red); }
.masthead { text-align: center; margin-bottom: 7mm; }
.masthead h1 { font-size: 28pt; line-height: 1.15; margin: 1.5mm 0 3mm; color: var(--green); text-wrap: balance; }
.suits { display: flex; align-items: center; gap: 4mm; color: var(--gold); }
.suits::before, .suits::after { content: ''; flex: 1; border-top: 0.6pt solid; }
.suits svg { height: 3.6mm; fill: currentColor; }`;

/** For sheets that may run over several pages. Its words are added by `page`. */
export const FOOTER_CSS = `
@page {
  @bottom-left { font: 8pt Inter; color: #555f5a; }
  @bottom-right { content: counter(page) ' / ' counter(pages); font: 8pt Inter; color: #555f5a; }
}`;

function footerWordsCss(): string {
  const words = JSON.stringify(t`Chance Money is play money. It has no cash value.`);
  return `@page { @bottom-left { content: ${words}; } }`;
}

/** Spade, heart, club and diamond, drawn because fonts differ in whether they have them. */
const SUITS = `<svg viewBox="0 0 58 10" aria-hidden="true">
<path d="M5 0C3 3 .5 4 .5 6.2a2.1 2.1 0 0 0 4 .9L3.5 10h3l-1-2.9a2.1 2.1 0 0 0 4-.9C9.5 4 7 3 5 0z"/>
<path d="M21 10c-2-3-4.7-4.5-4.7-7a2.4 2.4 0 0 1 4.7-.7 2.4 2.4 0 0 1 4.7.7c0 2.5-2.7 4-4.7 7z"/>
<circle cx="37" cy="2.4" r="2.3"/><circle cx="34.5" cy="6" r="2.3"/><circle cx="39.5" cy="6" r="2.3"/>
<path d="M37 3l1.5 7h-3zM53 0l4 5-4 5-4-5z"/></svg>`;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A person's text: escaped, and isolated so that right-to-left script cannot reorder the rest. */
export function userText(text: string): string {
  return `<bdi>${escapeHtml(text)}</bdi>`;
}

export function masthead(label: string, fairName: string): string {
  return `<header class="masthead"><p class="label">${label}</p><h1>${userText(fairName)}</h1><div class="suits">${SUITS}</div></header>`;
}

/** A whole document that loads nothing and runs nothing. */
export function page(title: string, css: string, body: string): string {
  const footer = css.includes(FOOTER_CSS) ? footerWordsCss() : '';
  return `<!doctype html>
<html lang="${i18n.locale}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:">
<title>${escapeHtml(title)}</title>
<style>${fontFaces(body + footer)}${BASE_CSS}${css}${footer}</style>
</head><body>${body}</body></html>`;
}
