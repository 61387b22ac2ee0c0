// The logo, the cause and the sponsors on a printed sheet. Each is nothing where the fair has none.
import { t } from '@lingui/core/macro';
import type { Branding } from '../../contract/pictures';
import { escapeHtml, userText } from './page';

export const BRANDING_CSS = `
.logo { display: block; max-width: 60mm; height: 20mm; margin: 0 auto 3mm; object-fit: contain; }
.cause { margin: -4mm 0 7mm; text-align: center; font-size: 12pt; color: var(--grey); text-wrap: balance; }
.sponsors { margin-top: 6mm; text-align: center; break-inside: avoid; }
.sponsors img { max-width: 36mm; height: 13mm; margin: 2mm 3mm 0; object-fit: contain; }`;

/** Puts a sheet's masthead between the logo and the cause, and the sponsors after the rest. */
export function branded(branding: Branding | undefined, masthead: string, rest: string): string {
  const { logo, cause, sponsors = [] } = branding ?? {};
  const pictures = sponsors.map((address) => `<img alt="" src="${escapeHtml(address)}">`).join('');
  return [
    logo && `<img class="logo" alt="" src="${escapeHtml(logo)}">`,
    masthead,
    cause && `<p class="cause">${userText(cause)}</p>`,
    rest,
    pictures && `<div class="sponsors"><p class="label">${t`With thanks to`}</p>${pictures}</div>`,
  ]
    .filter(Boolean)
    .join('\n');
}
