import { plural, t } from '@lingui/core/macro';
import { moneyText } from '../../contract/money';
import type { Branding } from '../../contract/pictures';
import { decisionsText, namedPrize, prizeName } from '../../contract/prizes';
import { areFinal } from '../../contract/results';
import type { Results, Standing } from '../../contract/results';
import { branded, BRANDING_CSS } from './branding';
import { FOOTER_CSS, masthead, page, userText } from './page';

/** A larger tie, as when nobody has played yet, is left to the table. */
const MAX_NAMED_CONTENDERS = 8;

const CSS = `${FOOTER_CSS}${BRANDING_CSS}
.notice { margin: -3mm 0 6mm; text-align: center; font-weight: 700; }
.prizes { display: flex; flex-wrap: wrap; gap: 5mm; margin-bottom: 8mm; }
.prize { flex: 1 1 70mm; padding: 6mm 5mm; border: 2.4pt double var(--gold); border-radius: 3mm; text-align: center; break-inside: avoid; display: grid; gap: 1.5mm; align-content: center; }
.prize .display { font-size: 20pt; line-height: 1.2; }
.prize.undecided { border: 0.8pt dashed var(--gold); }
.prize.undecided .display { font-size: 13pt; }
.amount { font-size: 15pt; font-weight: 700; color: var(--green); }
.award { font-weight: 700; overflow-wrap: anywhere; }
.remark { font-size: 9pt; color: var(--grey); }
table { width: 100%; border-collapse: collapse; font-size: 10pt; }
th { text-align: left; border-bottom: 0.8pt solid var(--gold); }
th, td { padding: 1.3mm 2mm; white-space: nowrap; }
td { border-bottom: 0.4pt solid var(--rule); }
tr { break-inside: avoid; }
.name { width: 100%; white-space: normal; }
.class { min-width: 26mm; white-space: normal; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.winner { font-weight: 700; }`;

export function prizeSheetHtml(results: Results, branding?: Branding): string {
  const { fair, className, prizeNames = [] } = results;
  const standings = results.standings.map((line) => ({
    ...line,
    name: line.staffName ?? line.name,
  }));
  const isFinal = areFinal(results);
  const state = isFinal ? t`Final results` : t`Provisional results`;
  const notices = [
    fair.rehearsal ? t`Rehearsal: these results do not count.` : '',
    fair.final ? '' : t`Not final: places can still change.`,
    fair.final && !isFinal ? t`Not final: a tie for a prize is still to be settled.` : '',
  ].filter(Boolean);
  const byPrize = standings.toSorted((a, b) => (a.prize ?? 0) - (b.prize ?? 0));
  const winners = byPrize.map((standing) => winnerCard(standing, prizeNames)).join('');
  const contenders = standings.filter(({ contending }) => contending);
  const body = [
    notices.length > 0 ? `<p class="notice warning">${notices.join(' ')}</p>` : '',
    className === undefined ? '' : classNotice(userText(className)),
    results.withoutTopUps ? `<p class="notice">${t`Top-ups are left out of the ranking.`}</p>` : '',
    `<section class="prizes">${winners}${tieCard(contenders)}${decisionsCards(results.decisionsPrize)}</section>`,
    standings.length > 0 ? table(standings) : `<p class="notice">${t`Nobody is ranked.`}</p>`,
  ];
  return page(
    `${fair.name}: ${state}`,
    CSS,
    branded(branding, masthead(state, fair.name), body.join('\n')),
  );
}

function classNotice(className: string): string {
  return `<p class="notice">${t`Only ${className} is listed. Ranks and prizes are those of the whole fair.`}</p>`;
}

function awardLine(name: string): string {
  return name ? `<p class="award">${userText(name)}</p>` : '';
}

function decisionsCards(prize: Results['decisionsPrize']): string {
  const cards = prize?.winners.map(
    (
      winner,
    ) => `<div class="prize"><p class="label">${t`Best decisions`}</p>${awardLine(prize.name)}
<p class="display">${userText(winner.name)}</p><p class="remark">${decisionsText(winner)}</p></div>`,
  );
  return cards?.join('') ?? '';
}

function winnerCard({ prize, name, balanceCents, tied }: Standing, prizeNames: string[]): string {
  if (prize === null) return '';
  return `<div class="prize"><p class="label">${prizeName(prize)}</p>${awardLine(namedPrize({ prizeNames }, prize))}
<p class="display">${userText(name)}</p><p class="amount">${moneyText(balanceCents)}</p>
<p class="remark">${tied ? t`in Chance Money, tied on balance` : t`in Chance Money`}</p></div>`;
}

function tieCard(contenders: Standing[]): string {
  const [first] = contenders;
  if (!first) return '';
  const count = contenders.length;
  const amount = moneyText(first.balanceCents);
  const names =
    count > MAX_NAMED_CONTENDERS
      ? plural(count, { one: '# player', other: '# players' })
      : contenders.map(({ name }) => userText(name)).join('<br>');
  const isOneTie = contenders.every(({ balanceCents }) => balanceCents === first.balanceCents);
  return `<div class="prize undecided"><p class="label">${t`Tied for a prize`}</p>
<p class="display">${names}</p>${isOneTie ? `<p class="amount">${t`${amount} each`}</p>` : ''}
<p class="remark">${t`To be settled by a draw or a play-off`}</p></div>`;
}

function table(standings: Standing[]): string {
  const hasClasses = standings.some(({ className }) => className);
  return `<table><thead><tr class="label"><th class="number">${t`Rank`}</th><th class="name">${t`Name`}</th>${hasClasses ? `<th>${t`Class`}</th>` : ''}<th>${t`Result`}</th>
<th class="number">${t`Rounds`}</th><th class="number">${t`Balance`}</th></tr></thead>
<tbody>${standings.map((standing) => tableRow(standing, hasClasses)).join('\n')}</tbody></table>`;
}

function tableRow(standing: Standing, hasClasses: boolean): string {
  const { rank, name, rounds, balanceCents, prize } = standing;
  const classCell = hasClasses
    ? `<td class="class">${userText(standing.className ?? '')}</td>`
    : '';
  const balance = moneyText(balanceCents, 'with-cents');
  return `<tr${prize === null ? '' : ' class="winner"'}><td class="number">${rank}</td><td class="name">${userText(name)}</td>${classCell}<td>${result(standing)}</td><td class="number">${rounds}</td><td class="number">${balance}</td></tr>`;
}

function result({ prize, tied, contending }: Standing): string {
  if (prize !== null) {
    const place = prizeName(prize);
    return tied ? t`${place}, tied` : place;
  }
  if (contending) return t`Tied for a prize`;
  return tied ? t`Tied` : '';
}
