// Each sentence of the lessons must be true of its data, however small or lopsided the fair.
import { parse } from 'csv-parse/sync';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { percentText } from '../../main/contract/lesson/lesson-text';
import { sumOf } from '../../main/contract/money';
import { settingsSchema } from '../../main/contract/settings';
import { figure } from '../../main/files/debrief/figure';
import { answerKeyHtml, handoutHtml, slipsHtml } from '../../main/files/debrief/papers';
import { slideDeck, slidesHtml } from '../../main/files/debrief/slides';
import { homeworkCsv } from '../../main/lesson/homework';
import { boldPlayPage } from '../../main/lesson/pages/bold-play';
import { largeNumbersPages } from '../../main/lesson/pages/large-numbers';
import { courseOf } from '../../main/lesson/pages/course';
import { slipsOf } from '../../main/lesson/pages/players';
import { playOn } from '../../main/lesson/play-on';
import { rerunFair } from '../../main/lesson/rerun';
import { dealersFair, quickRound } from '../support/dealer-fair';
import { TestFair } from '../support/test-fair';
import { facts, playHand, smallFair, spin } from './small-fair';

const settings = settingsSchema.parse({});
const rerun = rerunFair(settings, { players: 300, roundsEach: 20 });
const courseFor = (fair) => courseOf(facts(fair), rerun);
const textOf = (html) => parseHTML(html).document.querySelector('main').textContent;
const handoutOf = (fair) => textOf(handoutHtml(courseFor(fair)));

function played(play, players = 1) {
  const fair = dealersFair('screen', players);
  play(fair);
  return fair;
}
const allRed = (fair) => Array.from({ length: 12 }, () => spin(fair, [100], 'red', '1'));

const FAIRS = {
  'no players': () => new TestFair(),
  'no rounds': () => played(() => {}),
  'one long shot that won': () => played((fair) => spin(fair, [500], '17', '17')),
  'one natural': () => played((fair) => playHand(fair, { 0: 1000 }, 'As 7c Ks Td')),
  'one double on 20': () =>
    played((fair) => playHand(fair, { 0: 1000 }, 'Ts 7c Ks Td 9d', 'double')),
  'nothing but red': () => played(allRed),
  'only quick rounds': () =>
    played((fair) => {
      fair.do('run-table', { mode: 'quick', game: 'blackjack' });
      quickRound(fair, [200], ['blackjack']);
    }),
  'four rounds': smallFair,
};

test.each(Object.keys(FAIRS))('every paper is whole for a fair with %s', (name) => {
  const all = facts(FAIRS[name]());
  const course = courseOf(all, rerun);
  const slips = slipsOf(all);
  for (const html of [
    handoutHtml(course),
    answerKeyHtml(course),
    slidesHtml(course),
    slipsHtml(all.fair, slips),
  ]) {
    expect(html.slice(html.indexOf('<main'))).not.toMatch(
      /NaN|undefined|Infinity|∞|null|false|\[object|\{\w+[,}]/,
    );
    expect(textOf(html)).not.toMatch(/\b1 (rounds|spins|players|hands|mistakes|choices)|0\.0+% ±/);
  }
  for (const { pages, exercises } of course.lessons) {
    expect(Math.min(pages.length, exercises.length)).toBeGreaterThan(0);
  }
  expect(slips).toHaveLength(all.players.length);
  for (const { parts, resultCents } of slips)
    expect(sumOf(parts, ({ cents }) => cents)).toBe(resultCents);
});

describe('expected value', () => {
  test("shows each game's own edge, even if nobody played it", () => {
    expect(handoutOf(played(allRed))).toContain('Bets$0$12House edge0.49%5.26%Mistakes–0.00%');
  });

  test('works a stand through when there was no roulette, to the value that the solver gives', () => {
    const text = handoutOf(played((fair) => playHand(fair, { 0: 1000 }, 'Ts 7c 6s Td', 'stand')));
    // Eric Farmer's value for standing on 10, 6 against a 7 is −0.4762.
    expect(text).toContain('Wins262 × (+$10) = +$2,620Losses738 × (−$10) = −$7,380');
    expect(text).toContain('−$4,760 ÷ 1,000 ≈ −$4.76');
  });

  test('counts the pockets that give half back', () => {
    const fair = played((fair) => {
      fair.asOrganiser('change-settings', {
        changes: { roulette: { wheel: 'single-zero', halfBack: true } },
      });
      fair.unlock('dealer');
      spin(fair, [200], 'red', '0');
    });
    expect(handoutOf(fair)).toMatch(/half back1 × \(−\$1\) = −\$1Losing pockets18 .*≈ −1\.35%/);
  });

  test('calls a mistake repeated only if it was', () => {
    const fair = smallFair();
    expect(handoutOf(fair)).not.toContain('more than once');
    fair.do('run-table', { mode: 'screen', game: 'blackjack' });
    playHand(fair, { 0: 1000 }, 'Ts 7c 6s Td', 'stand');
    const { title, table } = courseFor(fair).lessons[0].pages.at(-1);
    expect(title).toBe('Mistakes made more than once');
    expect(table.rows).toEqual([
      ['Standing on hard 16 against a 7', 'The best play was to hit.', '2', '$1.32'],
    ]);
  });
});

describe('playing the fair on', () => {
  test('repeats a long shot as a long shot, and a longer run continues a shorter', () => {
    const { take } = facts(FAIRS['one long shot that won']());
    const run = playOn(take, 150, 1);
    const results = run
      .slice(1)
      .map((point, index) => Math.round(point.actualCents - run[index].actualCents));
    expect(new Set(results)).toEqual(new Set([500, -17_500]));
    expect(run.slice(0, 10)).toEqual(playOn(take, 10, 1));
  });

  test.each([1, 50])('keeps the mean and the variance of stretches of %i rounds', (rounds) => {
    const start = { rounds: 0, stakedCents: 0, actualCents: 0, expectedCents: 0, variance: 0 };
    const end = {
      rounds,
      stakedCents: 100 * rounds,
      actualCents: 5,
      expectedCents: 5,
      variance: 9e4,
    };
    const lucks = Array.from({ length: 2000 }, (_, seed) => {
      const last = playOn([start, end], 101, seed).at(-1);
      return (last.actualCents - last.expectedCents) / Math.sqrt(100 * end.variance);
    });
    expect(Math.abs(sumOf(lucks, (luck) => luck)) / Math.sqrt(2000)).toBeLessThan(3);
    expect(sumOf(lucks, (luck) => luck ** 2) / 2000).toBeCloseTo(1, 0.7);
  });
});

test('bold play is credited with the prizes only when it took them, and rare is never nothing', () => {
  const usual = boldPlayPage(rerun, settings);
  expect(usual.point).toMatch(/^Bold players took a prize most often, yet lost .* swung the most/);
  expect(usual.text).toContain('"None" means rare, not impossible.');
  const tame = settingsSchema.parse({ rouletteMaxCents: 100 });
  expect(boldPlayPage(rerunFair(tame, { players: 300, roundsEach: 20 }), tame).point).toMatch(
    /^Careful players/,
  );
  expect([0, 0.00004, 0.0526].map((share) => percentText(share))).toEqual([
    '0.0%',
    '0.004%',
    '5.3%',
  ]);
});

test('a wheel that gave nothing but red is not said to look fair', () => {
  const text = handoutOf(played(allRed));
  expect(text).toContain('red in 11 out of 11. A dot is outside its usual range.');
  expect(text).not.toMatch(/After black or green|fit a fair wheel/);
});

test("the slides' control leads to each length, and every link to a slide", () => {
  const { slides } = slideDeck(courseFor(smallFair()));
  const links = [...slides.join('').matchAll(/href="#slide-(\d+)"[^>]*>([^<]*)/g)];
  for (const [, to, words] of links) {
    expect(slides[to]).toContain(`id="slide-${to}"`);
    if (/as long|Our fair/.test(words))
      expect(slides[to]).toContain(`aria-current="true">${words}`);
  }
  expect(links.filter(([, , words]) => words === '1,000 times as long')).toHaveLength(3);
});

test("a class's name stays text on a slip and in the homework file", () => {
  const fair = played((fair) => spin(fair, [100], 'red', '1'));
  fair.store.run("UPDATE names SET class_name = '=<i>7B'");
  const [row] = parse([...homeworkCsv(fair.store)].join(''), { columns: true });
  expect(Object.entries(row).at(-1)).toEqual(['class', "'=<i>7B"]);
  const all = facts(fair);
  expect(textOf(slipsHtml(all.fair, slipsOf(all)))).toContain('· =<i>7B ·');
});

test('rounds stored without their shuffles say that they have no counts', () => {
  const fair = smallFair();
  fair.store.run("UPDATE rounds SET record = json_remove(record, '$.seen')");
  const text = handoutOf(fair);
  expect(text).toContain('These rounds have no counts');
  expect(text).not.toContain('One real shoe');
  const [row] = parse([...homeworkCsv(fair.store)].join(''), { columns: true });
  expect(Object.entries(row).slice(-3).join(' ')).toBe('running_count, true_count, class,');
});

test('an axis is written in one way throughout', () => {
  const x = { unit: 'count', domain: [0, 2_000_000] };
  const y = { unit: 'money', domain: [0, 2_000_000] };
  const html = figure([{ label: 'Money', x, y, marks: [] }], { width: 400, height: 300 });
  const ticks = [...html.matchAll(/<text[^>]*>([^<]+)/g)].map(([, text]) => text);
  expect(ticks).toEqual(expect.arrayContaining(['$5K', '$10K', '500K', '1M']));
});

test('the longest fair is zoomed in until its band can be read, and says so', () => {
  const [own, ten, thousand] = largeNumbersPages(facts(played(allRed)));
  const [low, high] = thousand.charts[0].y.domain;
  const [, from, to] = thousand.charts[0].marks[0].spans.at(-1);
  expect((to - from) / (high - low)).toBeGreaterThan(0.15);
  expect(thousand.text.join()).toContain('zoomed in');
  expect(ten.charts[0].y.domain).toEqual(own.charts[0].y.domain);
  expect(ten.text.join()).not.toContain('zoomed in');
  // Mistakes put the house edge's line far from the expected value.
  const careless = played((fair) => {
    playHand(fair, { 0: 1000 }, 'Ts 7c Ks Td 9d', 'double');
    allRed(fair);
  });
  expect(largeNumbersPages(facts(careless))[2].text.join()).toContain('zoomed in');
});

test('no exercise asks for one times a value', () => {
  const stand = (fair, cents) => playHand(fair, { 0: cents }, 'Ts 7c 6s Td', 'stand');
  const fair = played((fair) => stand(fair, 100));
  expect(handoutOf(fair)).not.toContain('What was it for their bet');
  stand(fair, 500);
  expect(handoutOf(fair)).toContain('What was it for their bet of $5?');
});
