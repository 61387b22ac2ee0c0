import { t } from '@lingui/core/macro';
import {
  packageText,
  paidByText,
  rafflePrizeName,
  takingsText,
} from '../../contract/charity-words';
import type { TopUp } from '../../contract/commands/charity';
import { i18n } from '../../contract/language';
import { giftText, moneyText } from '../../contract/money';
import { branded, BRANDING_CSS } from '../sheets/branding';
import { FOOTER_CSS, masthead, page, userText } from '../sheets/page';
import { takingsOf, tillOf } from './report';
import type { TreasurersReport } from './report';

const CSS = `${FOOTER_CSS}${BRANDING_CSS}
.notice { margin-bottom: 4mm; text-align: center; font-weight: 700; }
.raised { padding: 4mm; border: 2.4pt double var(--gold); border-radius: 3mm; text-align: center; }
.raised .display { font-size: 30pt; line-height: 1.2; color: var(--green); }
.remark { font-size: 9pt; color: var(--grey); }
h2 { margin: 6mm 0 1mm; font-size: 14pt; color: var(--green); break-after: avoid; }
table { width: 100%; border-collapse: collapse; font-size: 9.5pt; overflow-wrap: break-word; }
th { text-align: left; border-bottom: 0.8pt solid var(--gold); }
th, td { padding: 1.2mm 2mm; }
td { border-bottom: 0.4pt solid var(--rule); }
tr { break-inside: avoid; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number { white-space: nowrap; }
.signatures { display: flex; gap: 10mm; margin-top: 14mm; break-inside: avoid; }
.signatures p { flex: 1; border-top: 0.5pt solid var(--grey); }`;

/** The columns from `firstNumber` on are figures. Without rows there is no table. */
function table(title: string, headings: string[], firstNumber: number, rows: string[][]): string {
  if (rows.length === 0) return '';
  const cells = (tag: string, row: string[]): string =>
    row
      .map((cell, at) => `<${tag}${at < firstNumber ? '' : ' class="number"'}>${cell}</${tag}>`)
      .join('');
  return `<h2>${title}</h2><table><thead><tr class="label">${cells('th', headings)}</tr></thead>
<tbody>${rows.map((row) => `<tr>${cells('td', row)}</tr>`).join('\n')}</tbody></table>`;
}

const timeText = (at: number): string =>
  new Date(at).toLocaleString(i18n.locale, { dateStyle: 'short', timeStyle: 'short' });

function takingsTable(title: string, heading: string, groups: Map<string, TopUp[]>): string {
  const rows = [...groups].map(([name, topUps]) => {
    const { count, cashCents, cardCents } = takingsOf(topUps);
    const amounts = [cashCents, cardCents, cashCents + cardCents];
    return [userText(name), String(count), ...amounts.map((cents) => giftText(cents))];
  });
  const headings = [heading, t`Top-ups`, paidByText('cash'), paidByText('card'), t`Total`];
  return table(title, headings, 1, rows);
}

function topUpTables(topUps: TopUp[]): string[] {
  const line = (topUp: TopUp, remark: string): string[] => [
    ...[timeText(topUp.at), userText(topUp.name), userText(tillOf(topUp)), remark],
    ...[giftText(topUp.giftCents), moneyText(topUp.cents)],
  ];
  const headings = (remark: string): string[] => [
    ...[t`Time`, t`Name`, t`Taken at`, remark, t`Gift`, t`Chance Money`],
  ];
  const standing = topUps.flatMap((each) =>
    each.undone ? [] : [line(each, paidByText(each.paidBy))],
  );
  const undone = topUps.flatMap((each) =>
    each.undone ? [line(each, userText(each.undone.reason))] : [],
  );
  return [
    table(t`Undone, and not in the total`, headings(t`Reason`), 4, undone),
    table(t`Every gift`, headings(t`Paid by`), 4, standing),
  ];
}

function raffleTable({ draws, rafflePrizes }: TreasurersReport): string {
  const rows = draws.map(({ at, prize, name, isPassedOver, ticket, ticketCount }) => [
    timeText(at),
    userText(rafflePrizeName(rafflePrizes, prize)),
    isPassedOver ? t`${{ name: userText(name) }} (passed over)` : `<b>${userText(name)}</b>`,
    t`${ticket} of ${ticketCount}`,
  ]);
  return table(
    t`Raffle`,
    [t`Time`, t`Prize`, t`Name`, t({ message: 'Ticket', context: 'in the raffle' })],
    3,
    rows,
  );
}

export function treasurersSheetHtml(report: TreasurersReport): string {
  const { fair, topUps, branding } = report;
  const takings = takingsOf(topUps);
  const standing = topUps.filter(({ undone }) => !undone);
  const byPackage = Map.groupBy(
    standing.toSorted((a, b) => a.giftCents - b.giftCents),
    packageText,
  );
  const notices = [
    fair.rehearsal && t`Rehearsal: these results do not count.`,
    !fair.final && t`Not final: top-ups can still be made or undone.`,
  ].filter(Boolean);
  const body = [
    notices.length > 0 ? `<p class="notice warning">${notices.join(' ')}</p>` : '',
    `<div class="raised"><p class="label">${t`Total raised`}</p>
<p class="display">${giftText(takings.cashCents + takings.cardCents)}</p>
<p>${takingsText(takings)}</p>
<p class="remark">${t`As noted at the cashier. Chance Fair takes no payment, and pays none.`}</p></div>`,
    takingsTable(t`What each cash box should hold`, t`Taken at`, Map.groupBy(standing, tillOf)),
    takingsTable(t`By package`, t`Package`, byPackage),
    `<div class="signatures remark"><p>${t`Cash counted`}</p><p>${t`Counted by`}</p><p>${t`Checked by`}</p></div>`,
    raffleTable(report),
    ...topUpTables(topUps),
  ];
  const title = t`Treasurer's sheet`;
  const whole = branded(branding, masthead(title, fair.name), body.join('\n'));
  return page(`${fair.name}: ${title}`, CSS, whole);
}
