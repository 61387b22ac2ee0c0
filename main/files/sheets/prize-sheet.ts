import { moneyText } from '../../contract/money';
import type { Results, Standing } from '../../contract/results';
import { FOOTER_CSS, masthead, page, userText } from './page';

/** A larger tie, as when nobody has played yet, is left to the table. */
const MAX_NAMED_CONTENDERS = 8;

const CSS = `${FOOTER_CSS}
.notice { margin: -3mm 0 6mm; text-align: center; font-weight: 700; }
.prizes { display: flex; flex-wrap: wrap; gap: 5mm; margin-bottom: 8mm; }
.prize { flex: 1 1 70mm; padding: 6mm 5mm; border: 2.4pt double var(--gold); border-radius: 3mm; text-align: center; break-inside: avoid; display: grid; gap: 1.5mm; align-content: center; }
.prize .display { font-size: 20pt; line-height: 1.2; }
.prize.undecided { border: 0.8pt dashed var(--gold); }
.prize.undecided .display { font-size: 13pt; }
.amount { font-size: 15pt; font-weight: 700; color: var(--green); }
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

const PLACES = ['First', 'Second', 'Third', 'Fourth', 'Fifth'];

export function prizeSheetHtml({ fair, className, ...results }: Results): string {
  const standings = results.standings.map((line) => ({
    ...line,
    name: line.staffName ?? line.name,
  }));
  const isFinal = fair.final && !standings.some(({ contending }) => contending);
  const state = isFinal ? 'Final results' : 'Provisional results';
  const notices = [
    fair.rehearsal ? 'Rehearsal: these results do not count.' : '',
    fair.final ? '' : 'Not final: places can still change.',
    fair.final && !isFinal ? 'Not final: a tie for a prize is still to be settled.' : '',
  ].filter(Boolean);
  const byPrize = standings.toSorted((a, b) => (a.prize ?? 0) - (b.prize ?? 0));
  const winners = byPrize.map(winnerCard).join('');
  const contenders = standings.filter(({ contending }) => contending);
  const body = [
    masthead(state, fair.name),
    notices.length > 0 ? `<p class="notice warning">${notices.join(' ')}</p>` : '',
    className === undefined
      ? ''
      : `<p class="notice">Only ${userText(className)} is listed. Ranks and prizes are those of the whole fair.</p>`,
    `<section class="prizes">${winners}${tieCard(contenders)}</section>`,
    standings.length > 0 ? table(standings) : '<p class="notice">Nobody is ranked.</p>',
  ];
  return page(`${fair.name}: ${state}`, CSS, body.join('\n'));
}

function prizeName(prize: number): string {
  const place = PLACES[prize - 1];
  return place ? `${place} prize` : `Prize ${prize}`;
}

function winnerCard({ prize, name, balanceCents, tied }: Standing): string {
  if (prize === null) return '';
  return `<div class="prize"><p class="label">${prizeName(prize)}</p>
<p class="display">${userText(name)}</p><p class="amount">${moneyText(balanceCents)}</p>
<p class="remark">in Chance Money${tied ? ', tied on balance' : ''}</p></div>`;
}

function tieCard(contenders: Standing[]): string {
  const [first] = contenders;
  if (!first) return '';
  const names =
    contenders.length > MAX_NAMED_CONTENDERS
      ? `${contenders.length} players`
      : contenders.map(({ name }) => userText(name)).join('<br>');
  const isOneTie = contenders.every(({ balanceCents }) => balanceCents === first.balanceCents);
  return `<div class="prize undecided"><p class="label">Tied for a prize</p>
<p class="display">${names}</p>${isOneTie ? `<p class="amount">${moneyText(first.balanceCents)} each</p>` : ''}
<p class="remark">To be settled by a draw or a play-off</p></div>`;
}

function table(standings: Standing[]): string {
  const hasClasses = standings.some(({ className }) => className);
  return `<table><thead><tr class="label"><th class="number">Rank</th><th class="name">Name</th>${hasClasses ? '<th>Class</th>' : ''}<th>Result</th>
<th class="number">Rounds</th><th class="number">Balance</th></tr></thead>
<tbody>${standings.map((standing) => tableRow(standing, hasClasses)).join('\n')}</tbody></table>`;
}

function tableRow(standing: Standing, hasClasses: boolean): string {
  const { rank, name, rounds, balanceCents, prize } = standing;
  const classCell = hasClasses
    ? `<td class="class">${userText(standing.className ?? '')}</td>`
    : '';
  // Always with cents, so that the column lines up.
  const balance = `${moneyText(balanceCents)}${balanceCents % 100 === 0 ? '.00' : ''}`;
  return `<tr${prize === null ? '' : ' class="winner"'}><td class="number">${rank}</td><td class="name">${userText(name)}</td>${classCell}<td>${result(standing)}</td><td class="number">${rounds}</td><td class="number">${balance}</td></tr>`;
}

function result({ prize, tied, contending }: Standing): string {
  if (prize !== null) return `${prizeName(prize)}${tied ? ', tied' : ''}`;
  if (contending) return 'Tied for a prize';
  return tied ? 'Tied' : '';
}
