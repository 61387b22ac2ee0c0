// The poster that hangs over a stall: its rules, its exact odds, and a QR code to play.
import { t } from '@lingui/core/macro';
import QRCode from 'qrcode';
import type { BetAnalysis, StallAnalysis, StallBet } from '../../contract/games/stall';
import { STALL_COLOURS } from '../../contract/games/stall-design';
import type { StallDesign } from '../../contract/games/stall-design';
import { deviceWords, prizeWords } from '../../contract/games/stall-words';
import { percentText } from '../../contract/lesson/lesson-text';
import { moneyText, sumOf } from '../../contract/money';
import { escapeHtml, FOOTER_CSS, page, userText } from './page';

export interface Poster {
  fairName: string;
  design: StallDesign;
  analysis: StallAnalysis | null;
  isApproved: boolean;
  /** It is played with real props and a keeper, and on no screen. */
  propsOnly: boolean;
  /** Null if no phone can reach the fair. */
  link: string | null;
}

const css = (colour: string, tablePt: number): string => `${FOOTER_CSS}
@page { margin: 12mm 14mm 16mm; }
body { font-size: 13pt; print-color-adjust: exact; }
header { padding: 9mm 10mm; border-radius: 6mm; outline: 0.5mm solid #f3dd9a; outline-offset: -3mm; color: #fff; background: ${colour}; text-align: center; }
header .label { font-size: 10pt; color: #fbefc8; }
h1 { margin: 1mm 0 2mm; font-size: 54pt; line-height: 1.05; text-wrap: balance; }
h1.long { font-size: 32pt; }
h2 { font-size: 20pt; color: ${colour}; }
.how { display: flex; gap: 8mm; align-items: center; margin: 6mm 0 4mm; }
.how > div:nth-child(2) { flex: 1; }
.cost { display: grid; place-content: center; flex: none; min-width: 36mm; height: 36mm; padding: 0 3mm; border: 2.4mm dashed ${colour}; border-radius: 18mm; text-align: center; line-height: 1.1; }
.cost b { font-size: 30pt; color: ${colour}; }
.qr { flex: none; width: 46mm; font-size: 10pt; font-weight: 700; text-align: center; }
.qr svg { display: block; }
table { width: 100%; border-collapse: collapse; font-size: ${tablePt}pt; }
th, td { padding: 0.3em 0 0.3em 0.8em; border-bottom: 0.6pt solid var(--rule); text-align: right; }
th:first-child { padding-left: 0; text-align: left; }
tbody { break-inside: avoid; }
td { width: 1%; padding-left: 1.2em; white-space: nowrap; }
td.long { width: 25%; white-space: normal; }
.bet > * { vertical-align: baseline; padding-top: 0.7em; border-bottom: 1.2pt solid ${colour}; color: ${colour}; }
.pays { font-size: 1.3em; font-weight: 700; white-space: nowrap; }
small { font-size: 0.85em; font-weight: 400; color: var(--grey); }
th small { display: block; }
.bet b { margin-right: 0.5em; }
.bet small { display: inline-block; color: inherit; }
.long-list :is(th, td) { padding-block: 0.15em; line-height: 1.2; }
.long-list .bet > * { padding-top: 0.45em; }
.long-list .pays { font-size: 1em; }
.long-list th small { display: inline; margin-left: 0.5em; }
.note { margin-top: 4mm; font-size: 10.5pt; color: var(--grey); }`;

function betRows({ devices, bets }: StallDesign, bet: StallBet, odds?: BetAnalysis): string {
  const edge = percentText(odds?.houseEdge ?? 0, 2);
  const title = `<b>${userText(bets.length > 1 ? t`Bet “${{ name: bet.name }}”` : t`Prizes`)}</b>`;
  // The edge stays beside the title: over the chances, it would be read as their heading.
  const heading = odds
    ? `<tr class="bet"><th>${title} <small>${escapeHtml(t`House edge ${edge}`)}</small></th><td>${escapeHtml(t`Pays`)}</td><td colspan="2">${escapeHtml(t`Chance`)}</td></tr>`
    : `<tr class="bet"><th>${title}</th><td>${escapeHtml(t`Pays`)}</td></tr>`;
  const rows = bet.prizes.map(({ name, prizeCents, when }, at) => {
    const line = odds?.prizes[at];
    const chance = line
      ? `<td${line.chance.length > 14 ? ' class="long"' : ''}>${line.chance}</td><td>${percentText(line.probability, 2)}</td>`
      : '';
    const rule = `<small>${userText(prizeWords(when, devices))}</small>`;
    return `<tr><th>${userText(name)}${rule}</th><td class="pays">${escapeHtml(moneyText(prizeCents))}</td>${chance}</tr>`;
  });
  return `<tbody>${heading}${rows.join('')}</tbody>`;
}

export async function posterHtml(poster: Poster): Promise<string> {
  const { fairName, design, analysis, isApproved, propsOnly, link } = poster;
  const { name, team, description, costCents, devices, bets, colour } = design;
  const steps = [
    bets.length > 1 && t`Choose a bet.`,
    ...devices.map(deviceWords),
    propsOnly
      ? t`Bring your ticket or your phone to the stall.`
      : !link && t`Find it among the games on the fair's screen.`,
  ].filter((step) => step !== false);
  const qr = link && (await QRCode.toString(link, { type: 'svg', margin: 2 }));
  const scan = propsOnly ? t`Scan to join the fair` : t`Scan to play`;
  const lines = sumOf(bets, ({ prizes }) => prizes.length + 0.7);
  // A short list is set large, to be read from the queue. A long one has a line to each prize.
  const isLong = lines > 8;
  const tablePt = isLong ? Math.min(12, Math.max(8, 190 / lines)) : Math.min(17, 100 / lines);
  const note = analysis
    ? t`You win the first prize on your bet's list that fits, and the cost is not handed back. The chances are exact. The house edge is the share of your money that the stall keeps on average.`
    : t`This is a game of skill, so it has no odds. The cost is not handed back.`;
  const body = `<header><p class="label">${userText(fairName)}</p>
<h1${name.length > 22 ? ' class="long"' : ''}>${userText(name)}</h1>
${description && `<p>${userText(description)}</p>`}${team && `<p class="label">${userText(t`By ${team}`)}</p>`}</header>
${isApproved ? '' : `<p class="note warning">${escapeHtml(t`A draft: the organiser has not approved it yet.`)}</p>`}
<div class="how"><div class="cost"><b class="display">${escapeHtml(moneyText(costCents))}</b>${escapeHtml(t`a play`)}</div>
<div><h2>${escapeHtml(t`How to play`)}</h2>${steps.map((step) => `<p>${userText(step)}</p>`).join('')}</div>
${qr ? `<div class="qr">${qr}${escapeHtml(scan)}</div>` : ''}</div>
<table${isLong ? ' class="long-list"' : ''}>${bets.map((bet, at) => betRows(design, bet, analysis?.bets[at])).join('')}</table>
<p class="note">${escapeHtml(note)}</p>`;
  return page(name, css(STALL_COLOURS[colour], tablePt), body);
}
