import type { Debrief } from '../../contract/lesson/debrief';
import { counted } from '../../contract/lesson/lesson-text';
import { moneyText, sumOf } from '../../contract/money';
import { GAMES } from '../../contract/table';
import { FOOTER_CSS, masthead, page, userText } from '../sheets/page';
import { mistakesSection, rerunSection } from './choices';
import { bustsSection, naturalsSection, pocketsSection } from './frequencies';
import { partsSection, pathsSection, spreadSection } from './players';
import { figureOf, paragraph, section } from './section';
import { takeSection } from './take';

const CSS = `${FOOTER_CSS}
@media screen { body { max-width: 760px; margin: 0 auto; padding: 40px 20px; font-size: 12pt; background: #fff; } }
@media print { body { font-size: 10pt; } }
section { margin-bottom: 7mm; break-inside: avoid; }
section > p, section > table { margin-top: 2mm; }
h2 { margin-bottom: 1.5mm; padding-bottom: 1mm; border-bottom: 0.6pt solid var(--rule); font-size: 17pt; color: var(--green); }
figure [role='img'] svg { display: block; width: 100%; font: 11px Inter, sans-serif; }
figcaption { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 5mm; font-size: 0.85em; color: var(--grey); }
figcaption svg { width: 22px; height: 10px; margin-right: 1.5mm; }
table { width: 100%; border-collapse: collapse; font-size: 0.92em; font-variant-numeric: tabular-nums; }
th, td { padding: 0.9mm 0 0.9mm 4mm; border-bottom: 0.6pt solid var(--rule); text-align: right; white-space: nowrap; }
th:first-child { padding-left: 0; text-align: left; white-space: normal; }
thead th { color: var(--grey); }
tbody th { font-weight: 400; }
.discuss { padding: 2mm 3mm; border-left: 2.5pt solid var(--gold); background: #faf6ea; }
.discuss .label { margin-right: 1.5mm; color: #7a5b12; }
.headline { display: flex; margin-bottom: 8mm; text-align: center; }
.headline p { flex: 1; color: var(--grey); }
.headline b { display: block; font-size: 22pt; color: var(--green); }
.notice { margin-bottom: 5mm; text-align: center; }
.method { font-size: 0.88em; color: var(--grey); }
.method li { margin: 1mm 0 0 4mm; }`;

function headline({ players, take, rounds }: Debrief): string {
  const ends = GAMES.map((game) => take[game].at(-1)!);
  const figures = [
    [figureOf(players.length), players.length === 1 ? 'player' : 'players'],
    [figureOf(sumOf(ends, (end) => end.rounds) + rounds.noCards), 'table rounds'],
    [moneyText(sumOf(ends, (end) => end.expectedCents)), 'expected house take'],
    [moneyText(sumOf(ends, (end) => end.actualCents)), 'actual house take'],
  ];
  const cells = figures.map(([figure, words]) => `<p><b class="display">${figure}</b>${words}</p>`);
  return `<div class="headline">${cells.join('')}</div>`;
}

function method({ rounds, rerun }: Debrief): string {
  const notes = [
    "Blackjack odds are worked out exactly for each round's rules, but assume a freshly shuffled shoe. What earlier rounds did to the shoe counts as luck.",
    "The coach's play is never a mistake, and nor is a double or split that a player could not pay for. Their small cost counts as house edge. A hand that ran out of time counts as standing.",
    "Each player's parts are rounded to the cent, so their total can differ slightly from the expected house take.",
    "The bands allow for players sharing a dealer's hand or a pocket. For roulette they are exact; for blackjack they come from simulated best play. A line may leave its band for a while more often than it ends outside it.",
    'A p-value is how often chance alone gives a result at least this far from the expected one. It is not the chance that a game is fair, and among several tests a small one can turn up by luck.',
    `In the re-run (seed ${rerun.seed}), everyone has their own shoe and wheel, and bets what they have left if that is less than their usual bet.`,
    `Practice is left out${rounds.voided > 0 ? `, and so ${rounds.voided === 1 ? 'is' : 'are'} ${counted(rounds.voided, 'voided round')}` : ''}. Cashier entries, corrections and rounds with no cards recorded${rounds.noCards > 0 ? ` (${figureOf(rounds.noCards)} here)` : ''} are in the balances, but not in the house's take.`,
  ];
  const list = notes.map((note) => `<li>${note}</li>`).join('');
  return section('How this was worked out', [`<ul class="method">${list}</ul>`]);
}

function findings(debrief: Debrief): string[] {
  const { players, take, wheels } = debrief;
  if (players.every(({ path }) => path.length === 1)) {
    const who = players.length === 0 ? 'Nobody has joined' : 'No round has been played';
    const words = `${who} yet. The charts of the players, the house, the cards and the wheel appear once there is play to show.`;
    return [section('Nothing to chart yet', [paragraph(words)])];
  }
  return [
    pathsSection(debrief),
    players.length > 1 ? spreadSection(debrief) : '',
    partsSection(debrief),
    ...GAMES.filter((game) => take[game].length > 1).map((game) => takeSection(debrief, game)),
    naturalsSection(debrief),
    bustsSection(debrief),
    ...wheels.map(pocketsSection),
    mistakesSection(debrief),
  ];
}

/** One page that loads nothing and runs nothing, laid out for a screen and for paper. */
export function debriefHtml(debrief: Debrief): string {
  const { name, final, rehearsal } = debrief.fair;
  const notice = [rehearsal && 'This was a rehearsal.', !final && 'The results are not final.'];
  const body = [
    masthead('Luck, skill and the house edge', name || 'Chance Fair'),
    rehearsal || !final ? `<p class="notice warning">${notice.filter(Boolean).join(' ')}</p>` : '',
    debrief.className === undefined
      ? ''
      : `<p class="notice">Only the players of <b>${userText(debrief.className)}</b> are counted. Ranks and the re-run are those of the whole fair.</p>`,
    headline(debrief),
    ...findings(debrief),
    rerunSection(debrief),
    method(debrief),
  ];
  return page(`${name || 'Chance Fair'}: the debrief`, CSS, `<main>${body.join('\n')}</main>`);
}
