import { t } from '@lingui/core/macro';
import { sumOf } from '../../contract/money';
import type { Branding } from '../../contract/pictures';
import { branded, BRANDING_CSS } from './branding';
import { escapeHtml, FOOTER_CSS, masthead, page } from './page';

export interface RulesSheet {
  fairName: string;
  branding?: Branding;
  sections: { title: string; points: string[] }[];
}

const css = (pt: number): string => `${FOOTER_CSS}${BRANDING_CSS}
main { columns: 2; column-gap: 10mm; font-size: ${pt}pt; }
section { break-inside: avoid; padding-bottom: 1.2em; }
h2 { font-size: 1.5em; color: var(--green); margin-bottom: 0.3em; break-after: avoid; }
ul { padding-left: 4.5mm; }
li { margin-bottom: 0.4em; break-inside: avoid; }
li::marker { color: var(--gold); }`;

const SIZES_PT = [11.5, 11, 10.5, 10, 9.5, 9];
const MM_A_PT = 0.3528;
/** A column on A4, the narrower paper, and what the masthead leaves of Letter, the shorter. */
const COLUMN_MM = { width: 77, height: 214 };
/** With the room that is lost where a line breaks. */
const LETTER_EMS = 0.54;

function columnHeightMm({ fairName, branding }: RulesSheet): number {
  const { logo, cause = '', sponsors = [] } = branding ?? {};
  const taken = [
    Math.floor(fairName.length / 30) * 12,
    logo ? 23 : 0,
    Math.ceil(cause.length / 75) * 8,
    sponsors.length > 0 ? 10 + Math.ceil(sponsors.length / 4) * 15 : 0,
  ];
  return COLUMN_MM.height - sumOf(taken, (mm) => mm);
}

/** An estimate, since a sheet runs no script that could measure it. */
function fitsOnePage(sheet: RulesSheet, pt: number): boolean {
  const em = pt * MM_A_PT;
  const linesOf = (text: string): number =>
    Math.ceil((text.length * LETTER_EMS * em) / COLUMN_MM.width);
  const heights = sheet.sections.map(
    ({ points }) => em * (3.75 + sumOf(points, (point) => 1.4 * linesOf(point) + 0.4)),
  );
  const fits = (column: number[]): boolean => sumOf(column, (mm) => mm) <= columnHeightMm(sheet);
  return heights.some((_, at) => fits(heights.slice(0, at)) && fits(heights.slice(at)));
}

export function rulesSheetHtml(sheet: RulesSheet): string {
  const { fairName, branding, sections } = sheet;
  // Smaller type is only worth it if it saves the second page.
  const pt = SIZES_PT.find((size) => fitsOnePage(sheet, size)) ?? SIZES_PT[0]!;
  const blocks = sections.map(({ title, points }) => {
    const items = points.map((point) => `<li>${escapeHtml(point)}</li>`);
    return `<section><h2>${escapeHtml(title)}</h2><ul>${items.join('')}</ul></section>`;
  });
  const body = branded(
    branding,
    masthead(t`House rules`, fairName),
    `<main>${blocks.join('\n')}</main>`,
  );
  return page(t`${fairName}: house rules`, css(pt), body);
}
