import { t } from '@lingui/core/macro';
import type { Branding } from '../../contract/pictures';
import { branded, BRANDING_CSS } from './branding';
import { escapeHtml, FOOTER_CSS, masthead, page } from './page';

export interface RulesSheet {
  fairName: string;
  branding?: Branding;
  sections: { title: string; points: string[] }[];
}

const CSS = `${FOOTER_CSS}${BRANDING_CSS}
main { columns: 2; column-gap: 10mm; font-size: 11.5pt; }
section { break-inside: avoid; padding-bottom: 6mm; }
h2 { font-size: 18pt; color: var(--green); margin-bottom: 2mm; break-after: avoid; }
ul { padding-left: 4.5mm; }
li { margin-bottom: 1.6mm; break-inside: avoid; }
li::marker { color: var(--gold); }`;

export function rulesSheetHtml({ fairName, branding, sections }: RulesSheet): string {
  const blocks = sections.map(({ title, points }) => {
    const items = points.map((point) => `<li>${escapeHtml(point)}</li>`);
    return `<section><h2>${escapeHtml(title)}</h2><ul>${items.join('')}</ul></section>`;
  });
  const body = branded(
    branding,
    masthead(t`House rules`, fairName),
    `<main>${blocks.join('\n')}</main>`,
  );
  return page(t`${fairName}: house rules`, CSS, body);
}
