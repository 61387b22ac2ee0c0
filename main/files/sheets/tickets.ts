import { t } from '@lingui/core/macro';
import QRCode from 'qrcode';
import { moneyText } from '../../contract/money';
import { TICKET_FRAGMENT } from '../../contract/phones';
import type { Branding } from '../../contract/pictures';
import { escapeHtml, page, userText } from './page';

export interface Ticket {
  /** Null for a spare, which gets a line to write on. */
  name: string | null;
  className?: string | null;
  code: string;
}

export interface TicketBatch {
  fairName: string;
  rehearsal: boolean;
  startingCents: number;
  tickets: Ticket[];
  /** A ticket has room for the logo and the cause. */
  branding?: Branding;
  /** With it, each QR code is a link that signs its holder in on a phone. */
  phoneOrigin?: string | null;
}

const TICKETS_A_PAGE = 10;

/** Two by five tickets make 184 by 250 mm, inside the margins of both A4 and Letter. */
const CSS = `
@page { margin: 13mm 10mm; }
.sheet { display: grid; grid-template-columns: 92mm 92mm; grid-auto-rows: 50mm; justify-content: center; break-inside: avoid; }
.sheet + .sheet { break-before: page; }
.ticket { --cut: 0.5pt dashed #8a928e; border-right: var(--cut); border-bottom: var(--cut); padding: 4mm 3mm 4mm 5mm; display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) 29mm; column-gap: 1mm; }
.ticket:nth-child(odd) { border-left: var(--cut); }
.ticket:nth-child(-n + 2) { border-top: var(--cut); }
.top { grid-column: 1 / 3; display: flex; align-items: baseline; gap: 3mm; margin-right: 2mm; padding-bottom: 1mm; border-bottom: 0.6pt solid var(--gold); white-space: nowrap; }
.top .display { flex: 1; overflow: hidden; text-overflow: ellipsis; font-size: 11pt; color: var(--green); }
.top .display.long { font-size: 9pt; }
.top .display.longest { font-size: 7.5pt; line-height: 1; white-space: normal; max-height: 2.1em; }
.top .label { font-size: 6.5pt; }
.holder { align-self: center; font-size: 15pt; line-height: 1.15; }
.holder.long { font-size: 11.5pt; }
.holder.longest { font-size: 9pt; }
.holder .class { display: block; margin-top: 0.6mm; font: 700 8pt/1.15 Inter, sans-serif; color: var(--grey); }
.blank { align-self: end; margin-bottom: 2mm; border-top: 0.5pt solid var(--grey); font-size: 6.5pt; color: var(--grey); }
.qr { grid-area: 2 / 2 / 4; align-self: center; text-align: center; }
.qr svg { display: block; }
.code { font-size: 11.5pt; font-weight: 700; white-space: nowrap; font-variant-ligatures: none; }
.cause { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; font-size: 7.5pt; color: var(--green); }
.small { font-size: 6.5pt; line-height: 1.35; color: var(--grey); }`;

/** In the style sheet it is there once, however many tickets there are. */
function logoCss(logo: Branding['logo'] = null): string {
  if (logo === null) return '';
  return `.top::before { content: ''; align-self: center; width: 14mm; height: 7mm; margin: -1.5mm -1mm -0.5mm 0; background: url("${logo}") center / contain no-repeat; }`;
}

/** A class starts a new page unless all of it fits on this one, so each gets its own to cut up. */
function pagesOf(tickets: Ticket[]): Ticket[][] {
  const pages: Ticket[][] = [];
  for (const group of Map.groupBy(tickets, ({ className }) => className ?? null).values()) {
    const last = pages.at(-1);
    if (last && last.length + group.length <= TICKETS_A_PAGE) last.push(...group);
    else while (group.length > 0) pages.push(group.splice(0, TICKETS_A_PAGE));
  }
  return pages;
}

export async function ticketsHtml(batch: TicketBatch): Promise<string> {
  const sheets: string[] = [];
  for (const onPage of pagesOf(batch.tickets)) {
    const tickets = await Promise.all(onPage.map((ticket) => ticketHtml(ticket, batch)));
    sheets.push(`<div class="sheet">${tickets.join('\n')}</div>`);
  }
  const { fairName, branding } = batch;
  return page(t`${fairName}: tickets`, CSS + logoCss(branding?.logo), sheets.join('\n'));
}

async function ticketHtml({ name, className, code }: Ticket, batch: TicketBatch): Promise<string> {
  // The code goes last, since the kiosk's scanner ignores whatever comes before it.
  const link = batch.phoneOrigin && `${batch.phoneOrigin}/${TICKET_FRAGMENT}${code}`;
  // Twelve characters fit the smallest QR code even with a quarter of it to spare for creases.
  // A link spares less, to keep its squares large.
  const errorCorrectionLevel = link ? 'M' : 'Q';
  const qr = await QRCode.toString(link || code, { type: 'svg', errorCorrectionLevel, margin: 4 });
  const howToUse = link
    ? t`Scan with a phone, or at the kiosk. Keep it to yourself.`
    : t`Scan or type this code. Keep it to yourself.`;
  const mark = batch.rehearsal
    ? `<span class="label warning">${t`Rehearsal`}</span>`
    : `<span class="label">${t`Admit one`}</span>`;
  const amount = `<b>${moneyText(batch.startingCents)}</b>`;
  const titleSize = sizeClass(batch.fairName, batch.branding?.logo ? [20, 26] : [27, 34]);
  const cause = batch.branding?.cause;
  const classLine = className ? `<span class="class">${userText(className)}</span>` : '';
  return `<div class="ticket">
<div class="top"><span class="display ${titleSize}">${userText(batch.fairName)}</span>${mark}</div>
${name === null ? `<p class="blank">${t`Name`}</p>` : `<p class="display holder ${sizeClass(name + (className ?? ''))}">${userText(name)}${classLine}</p>`}
<div>${cause ? `<p class="cause">${userText(cause)}</p>` : ''}<p class="code">${escapeHtml(code.replace(/(.{4})(?=.)/g, '$1 '))}</p>
<p class="small">${howToUse}<br>${t`Chance Money is play money: no cash value.`}</p></div>
<div class="qr">${qr}<p class="small">${t`${amount} to play with`}</p></div></div>`;
}

/** Chinese, Japanese and Korean characters are about two letters wide, as are M and W. */
function sizeClass(name: string, [long, longest] = [26, 48]): string {
  const width = [...name].length + (name.match(/[MW\u2E80-\u{10FFFF}]/gu)?.length ?? 0);
  if (width > longest) return 'longest';
  return width > long ? 'long' : '';
}
