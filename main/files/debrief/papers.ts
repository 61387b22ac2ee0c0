// Lays the lessons out on paper: the handout, the answer key and the pupils' slips. Each is one
// page of HTML that loads nothing and runs nothing. The slides are in slides.ts.
import { t } from '@lingui/core/macro';
import type { Course, Exercise, Lesson, Page, Slip } from '../../contract/lesson/pages';
import { signedMoneyText } from '../../contract/money';
import { escapeHtml, FOOTER_CSS, masthead, page, userText } from '../sheets/page';
import { exhibits, PARTS_CSS, pointOf, sentencesOf } from './parts';

/** As wide as the text on paper. */
const CHART_SIZE = { width: 660, height: 185 };

const SCREEN_CSS = `
@media screen { body { max-width: 760px; margin: 0 auto; padding: 40px 20px; font-size: 12pt; background: #fff; } }`;

const CSS = `${FOOTER_CSS}${PARTS_CSS}${SCREEN_CSS}
@media print { body { font-size: 10pt; } .handout article + article { break-before: page; } }
article > header { margin: 6mm 0 4mm; padding-bottom: 1.5mm; border-bottom: 0.6pt solid var(--rule); break-after: avoid; }
h2 { font-size: 20pt; line-height: 1.2; color: var(--green); }
article > header > p:last-child:not(.label) { font-size: 1.2em; }
h3 { font-size: 1.15em; color: var(--green); break-after: avoid; }
section { margin-bottom: 5mm; break-inside: avoid; }
section > * + * { margin-top: 1.5mm; }
.headline { display: flex; justify-content: space-between; gap: 4mm; margin: 4mm 0; text-align: center; color: var(--grey); }
.headline b { display: block; font-size: 17pt; color: var(--green); }
.notice { text-align: center; color: var(--red); }
ol { padding-left: 6mm; }
li { padding: 1.5mm 0; break-inside: avoid; }
.handout li::after { content: ''; display: block; height: 8mm; border-bottom: 0.6pt dotted var(--grey); }
.answer { font-weight: 700; color: var(--green); }
.source { font-size: 0.88em; color: var(--grey); }
.appendix { font-size: 0.92em; }`;

const SLIPS_CSS = `${SCREEN_CSS}
@page { margin: 10mm; }
main { display: grid; grid-template-columns: 1fr 1fr; padding-right: 1px; font-size: 8.5pt; line-height: 1.3; }
section { min-height: 63mm; padding: 2.4mm 5mm; border: 0.6pt dashed var(--grey); break-inside: avoid; }
h2 { font-size: 14pt; color: var(--green); }
table { width: 100%; margin: 1mm 0 1.5mm; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.5mm 0; border-bottom: 0.6pt solid var(--rule); text-align: left; }
td { font-size: 11pt; font-weight: 700; text-align: right; white-space: nowrap; }
small { display: block; font-size: 7.5pt; font-weight: 400; color: var(--grey); }`;

export function nameOf({ fair }: Pick<Course, 'fair'>): string {
  return fair.name || 'Chance Fair';
}

function section(page: Page, asParagraphs = false): string {
  const title = page.setting ? `${page.title} · ${page.setting}` : page.title;
  const text = sentencesOf(page).join(asParagraphs ? '</p><p>' : ' ');
  return `<section><h3>${escapeHtml(title)}</h3><p>${text}</p>${exhibits(page, CHART_SIZE)}${pointOf(page)}</section>`;
}

function article({ title, question }: Lesson, index: number, body: string): string {
  const number = index + 1;
  return `<article><header><p class="label">${escapeHtml(t`Lesson ${number}`)}</p><h2>${escapeHtml(title)}</h2><p>${escapeHtml(question)}</p></header>${body}</article>`;
}

function sheet(course: Course, kind: string, label: string, body: string[]): string {
  const name = nameOf(course);
  const notice = `<p class="notice">${course.notices.map(userText).join(' ')}</p>`;
  return page(
    `${name} · ${label}`,
    CSS,
    `<main class="${kind}">${masthead(escapeHtml(label), name)}${notice}${body.join('\n')}</main>`,
  );
}

export function handoutHtml(course: Course): string {
  const { headline, lessons, appendix } = course;
  const figures = headline.map(
    ([name, figure]) => `<p><b class="display">${figure}</b>${escapeHtml(name)}</p>`,
  );
  const body = ({ pages, exercises }: Lesson): string => {
    const questions = exercises.map(({ question }) => `<li>${escapeHtml(question)}</li>`).join('');
    // A section is kept whole, so the last exercise or two never get a page to themselves.
    return `${pages.map((page) => section(page)).join('\n')}<section><h3>${escapeHtml(t`Exercises`)}</h3><ol>${questions}</ol></section>`;
  };
  const tests = appendix.map((page, index) => section(page, index === appendix.length - 1));
  return sheet(course, 'handout', t`Luck, skill and the house edge`, [
    `<div class="headline">${figures.join('')}</div>`,
    ...lessons.map((lesson, index) => article(lesson, index, body(lesson))),
    `<article class="appendix"><header><p class="label">${escapeHtml(t`Appendix`)}</p><h2>${escapeHtml(t`Was the fair fair?`)}</h2></header>${tests.join('\n')}</article>`,
  ]);
}

/** A few pages under a title of their own, such as one stall's results. */
export function pagesHtml(label: string, title: string, pages: Page[]): string {
  const body = pages.map((page) => section(page)).join('\n');
  return page(title, CSS, `<main>${masthead(userText(label), title)}${body}</main>`);
}

export function answerKeyHtml(course: Course): string {
  const answered = ({ id, question, answer, source }: Exercise): string => {
    const hint = source
      ? `<p class="source">${escapeHtml(t`In the homework file: ${source}`)}</p>`
      : '';
    return `<li id="${escapeHtml(id)}"><p>${escapeHtml(question)}</p><p class="answer">${escapeHtml(answer)}</p>${hint}</li>`;
  };
  const lessons = course.lessons.map((lesson, index) =>
    article(lesson, index, `<ol>${lesson.exercises.map(answered).join('')}</ol>`),
  );
  return sheet(course, 'key', t`Teacher's answer key`, lessons);
}

/** Eight to a sheet, to be cut along the dashes. */
export function slipsHtml(fair: Course['fair'], slips: Slip[]): string {
  const title = t`Good or lucky?`;
  const line = (name: string, meaning: string, cents: number): string =>
    `<tr><th scope="row">${escapeHtml(name)}<small>${escapeHtml(meaning)}</small></th><td>${signedMoneyText(cents)}</td></tr>`;
  const slip = ({ name, className, opening, parts, resultCents, verdict }: Slip): string => {
    const label = [title, className, fair.rehearsal && t`Rehearsal`, !fair.final && t`Not final`];
    const lines = [
      ...parts.map((part) => line(part.name, part.meaning, part.cents)),
      line(t`Your result`, opening, resultCents),
    ];
    return `<section><p class="label">${label.flatMap((words) => (words ? userText(words) : [])).join(' · ')}</p><h2>${userText(name)}</h2><table><tbody>${lines.join('')}</tbody></table><p>${escapeHtml(verdict)}</p></section>`;
  };
  const body = slips.map(slip).join('\n') || `<p>${escapeHtml(t`Nobody has joined yet.`)}</p>`;
  return page(`${nameOf({ fair })} · ${title}`, SLIPS_CSS, `<main>${body}</main>`);
}
