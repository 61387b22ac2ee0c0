// Lays the lessons out as slides. Each uncovered line is a slide of its own, and every control is a
// link to "#slide-N", so the desk and a saved web page need only show one slide at a time.
import { createHash } from 'node:crypto';
import { t } from '@lingui/core/macro';
import { i18n } from '../../contract/language';
import { SLIDE_KEYS } from '../../contract/lesson/pages';
import type { Course, Lesson, Page, SlideDeck } from '../../contract/lesson/pages';
import { fontFaces } from '../sheets/fonts';
import { escapeHtml, userText } from '../sheets/page';
import { nameOf } from './papers';
import { exhibits, PARTS_CSS, pointOf, sentencesOf } from './parts';

const CHART_SIZE = { width: 760, height: 215 };

/** A slide is 60 by 33.75 of its parent's ems, which is 16 to 9. */
const CSS = `
* { box-sizing: border-box; margin: 0; padding: 0; }
${PARTS_CSS}
.slide { --green: #0b5138; --gold: #94701c; --grey: #4d5752; --rule: #cfd5d1;
  display: flex; flex-direction: column; width: 60em; height: 33.75em; overflow: hidden; background: #fffdf6; color: #141a17;
  font-family: Inter, sans-serif; font-weight: 400; line-height: 1.35; text-align: left; overflow-wrap: anywhere; }
.body { display: flex; flex: 1; flex-direction: column; gap: 0.6em; min-height: 0; padding: 1.3em 2.5em 0.8em; }
h1, h2, .display { font-family: 'Playfair Display', Inter, serif; font-weight: 700; font-variant-numeric: lining-nums; line-height: 1.15; }
h2 { font-size: 2.1em; color: var(--green); }
.body > header { display: flex; align-items: center; justify-content: space-between; min-height: 2.6em; }
.exhibits { flex: 1; min-height: 0; }
.exhibits figure { display: flex; flex-direction: column; align-self: stretch; }
.charts { flex: 1; min-height: 0; }
.charts > div { position: relative; }
.charts svg { position: absolute; height: 100%; }
.exhibits > table:only-child { font-size: 1.15em; }
.point { font-size: 1.05em; font-weight: 700; }
a { color: inherit; text-decoration: none; }
a:focus-visible { outline: 0.15em solid #d9b45b; outline-offset: -0.15em; }
.settings { display: flex; overflow: hidden; border: 0.08em solid var(--green); border-radius: 0.5em; color: var(--green); font-weight: 700; }
.settings a { padding: 0.5em 1em; }
.settings [aria-current] { background: var(--green); color: #fff; }
.cover { justify-content: center; gap: 1em; padding-inline: 5em; text-align: center; color: #f7f0dc; background: radial-gradient(ellipse at 50% 35%, #12734f, #06301f); }
.cover h1 { font-size: 3.2em; }
.cover .label { font-weight: 700; letter-spacing: 0.14em; text-transform: uppercase; color: #f0d58c; }
.cover .question { font-size: 1.9em; }
.headline, .contents { display: flex; justify-content: center; gap: 1em 2.5em; }
.headline b { display: block; font-size: 1.8em; white-space: nowrap; color: #f0d58c; }
.contents { margin-top: 1em; gap: 1em; }
.contents a { flex: 1; padding: 1em; border: 0.08em solid #d9b45b; border-radius: 0.6em; }
.contents b { display: block; font-size: 1.3em; }
.exercise { display: flex; flex: 1; flex-direction: column; justify-content: center; gap: 1em; font-size: 1.7em; }
footer { display: flex; align-items: center; height: 2.5em; background: #06301f; color: #f7f0dc; }
footer > * { padding: 0 1.2em; line-height: 2.5em; white-space: nowrap; }
footer > span { flex: 1; text-align: center; }
footer > a { width: 9em; text-align: center; font-weight: 700; background: #0b5138; }
footer > a:not([href]) { visibility: hidden; }
footer > .home { background: none; }
:host(.projected) footer > a { display: none; }`;

const DOCUMENT_CSS = `
@media screen {
  body { display: grid; place-items: center; height: 100vh; overflow: hidden; background: #04160e; }
  main { font-size: min(100vw / 60, 100vh / 33.75); }
  .slide:not(:target) { display: none; }
  main:not(:has(:target)) > .slide:first-child { display: flex; }
}
@page { size: 1920px 1080px; margin: 0; }
@media print {
  main { font-size: 32px; }
  .slide { break-inside: avoid; }
  .unfinished { display: none; }
  footer > a { display: none; }
}`;

/** A clicker is a keyboard. Without this script the links still work. */
const KEYS_SCRIPT = `addEventListener('keydown', (event) => {
  const step = ${JSON.stringify(SLIDE_KEYS)}[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const shown = document.querySelector(':target') ?? document.querySelector('.slide');
  const next = step > 0 ? shown.nextElementSibling : shown.previousElementSibling;
  if (next) location.replace('#' + next.id);
});`;

interface Slide {
  body: string;
  isCover?: boolean;
  /** A later slide is the same with more uncovered, so a PDF leaves this one out. */
  isUnfinished?: boolean;
}

const linkTo = (index: number): string => `href="#slide-${index}"`;

/** `at` is the place of the page's first slide in the whole deck. */
function pageSlides(page: Page, pages: Page[], at: number): Slide[] {
  const group = page.setting
    ? pages.filter(({ setting, title }) => setting && title === page.title)
    : [];
  const buttons = group.map((other, index) => {
    const current = other === page ? ' aria-current="true"' : '';
    return `<a ${linkTo(at + index - group.indexOf(page))}${current}>${escapeHtml(other.setting!)}</a>`;
  });
  const control = group.length > 0 ? `<div class="settings">${buttons.join('')}</div>` : '';
  const top = `<header><h2>${escapeHtml(page.title)}</h2>${control}</header><p>${sentencesOf(page).join(' ')}</p>`;
  const lineCount = page.lines?.length ?? 1;
  return Array.from({ length: lineCount }, (_, index) => {
    const isUnfinished = index + 1 < lineCount;
    return {
      body: top + exhibits(page, CHART_SIZE, index + 1) + pointOf(page, isUnfinished),
      isUnfinished,
    };
  });
}

function lessonSlides(
  { title, question, pages, exercises }: Lesson,
  number: number,
  at: number,
): Slide[] {
  const cover = `<p class="label">${escapeHtml(t`Lesson ${number}`)}</p><h1>${escapeHtml(title)}</h1><p class="question">${escapeHtml(question)}</p>`;
  const slides: Slide[] = [{ body: cover, isCover: true }];
  for (const page of pages) slides.push(...pageSlides(page, pages, at + slides.length));
  exercises.forEach(({ question, answer }, index) => {
    const number = index + 1;
    for (const covered of [' covered', '']) {
      slides.push({
        body: `<header><h2>${escapeHtml(t`Exercise ${number}`)}</h2></header><div class="exercise"><p>${escapeHtml(question)}</p><p class="point${covered}">${escapeHtml(answer)}</p></div>`,
      });
    }
  });
  return slides;
}

function titleSlide(course: Course, starts: number[]): Slide {
  const figures = course.headline.map(
    ([name, figure]) => `<p><b class="display">${figure}</b>${escapeHtml(name)}</p>`,
  );
  const contents = course.lessons.map(({ title }, index) => {
    const number = index + 1;
    return `<a ${linkTo(starts[index]!)}><span class="label">${escapeHtml(t`Lesson ${number}`)}</span><b class="display">${escapeHtml(title)}</b></a>`;
  });
  return {
    isCover: true,
    body: `<p class="label">${escapeHtml(t`Luck, skill and the house edge`)}</p><h1>${userText(nameOf(course))}</h1><div class="headline">${figures.join('')}</div><div class="contents">${contents.join('')}</div><p>${course.notices.map(userText).join(' ')}</p>`,
  };
}

export function slideDeck(course: Course): SlideDeck {
  const starts: number[] = [];
  const rest: Slide[] = [];
  course.lessons.forEach((lesson, index) => {
    starts.push(1 + rest.length);
    rest.push(...lessonSlides(lesson, index + 1, 1 + rest.length));
  });
  const slides = [titleSlide(course, starts), ...rest].map(
    ({ body, isCover, isUnfinished }, index) => {
      const link = (to: number, words: string): string =>
        `<a ${to >= 0 && to <= rest.length ? linkTo(to) : ''}>${escapeHtml(words)}</a>`;
      const lesson = course.lessons[starts.findLastIndex((start) => start <= index)];
      const footer = `<a class="home" ${index > 0 ? linkTo(0) : ''}>${escapeHtml(t`All lessons`)}</a><span>${escapeHtml(lesson?.title ?? '')}</span>${link(index - 1, t`Back`)}${link(index + 1, t`Next`)}`;
      return `<section id="slide-${index}" class="slide${isUnfinished ? ' unfinished' : ''}"><div class="body${isCover ? ' cover' : ''}">${body}</div><footer>${footer}</footer></section>`;
    },
  );
  return { css: CSS, slides };
}

/** A web page for any computer with a projector. It prints with a slide to a page. */
export function slidesHtml(course: Course): string {
  const body = slideDeck(course).slides.join('\n');
  const hash = createHash('sha256').update(KEYS_SCRIPT).digest('base64');
  return `<!doctype html>
<html lang="${i18n.locale}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:; script-src 'sha256-${hash}'">
<title>${escapeHtml(nameOf(course))}</title>
<style>${fontFaces(body)}${CSS}${DOCUMENT_CSS}</style>
</head><body><main>${body}</main><script>${KEYS_SCRIPT}</script></body></html>`;
}
