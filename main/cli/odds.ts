import { Option } from 'commander';
import type { Command } from 'commander';
import { PLAYS } from '../contract/games/blackjack';
import type { BlackjackRules } from '../contract/games/blackjack';
import { VALUE_NAMES } from '../contract/games/coach';
import { Refusal } from '../contract/refusal';
import { TEN } from '../games/blackjack/card';
import { ENDINGS } from '../games/blackjack/odds/dealer';
import type { DealerChances } from '../games/blackjack/odds/dealer';
import {
  handFigures,
  handRows,
  ruleSetFigures,
  shoeWithout,
} from '../games/blackjack/odds/figures';
import type { HandFigures, HandRow, RuleSetFigures } from '../games/blackjack/odds/figures';
import { rulesOption } from './options';
import { percent, signed, textTable } from './text-table';

interface OddsOptions {
  rules: BlackjackRules;
  hand?: string;
  up?: string;
  seen?: string[];
  table?: true;
  json?: true;
}

const ENDING_HEADINGS = ENDINGS.map((ending) => (ending === 'natural' ? 'blackjack' : ending));

function valueNamed(text: string): number {
  const rank = text.trim().toUpperCase();
  if (['10', 'J', 'Q', 'K'].includes(rank)) return TEN;
  const value = VALUE_NAMES.findIndex((name) => name === rank) + 1;
  if (value === 0) throw new Refusal('invalid', `"${text}" is not a rank. Use A, 2 to 9, or T.`);
  return value;
}

function valuesNamed(text: string): number[] {
  return (text.match(/[^\s,]+/g) ?? []).map(valueNamed);
}

function endingCells(chances: DealerChances): string[] {
  return ENDINGS.map((ending) => percent(chances[ending]));
}

function ruleSetText({ playerReturn, dealer }: RuleSetFigures): string {
  return [
    textTable([
      ['Return per unit bet, with best play', signed(playerReturn, 6)],
      ['House edge', percent(-playerReturn, 4)],
    ]),
    "How the dealer's hand ends",
    textTable([
      ['Up card', ...ENDING_HEADINGS],
      ...dealer.map(({ upcard, chances }) => [upcard, ...endingCells(chances)]),
    ]),
  ].join('\n\n');
}

function handText(figures: HandFigures): string {
  const { cards, upcard, ev, best, insurance } = figures;
  const plays = Object.entries(ev).sort((a, b) => b[1] - a[1]);
  return [
    `${cards.join(' ')} against ${upcard}: ${best}`,
    textTable([
      ['Play', 'Expected net per unit bet'],
      ...plays.map(([play, value]) => [play, signed(value, 6)]),
      ...(insurance === undefined ? [] : [['insurance alone', signed(insurance, 6)]]),
    ]),
    `Another card busts this hand ${percent(figures.bustChance)} of the time.`,
    textTable([
      ['Dealer ends on', ...ENDING_HEADINGS],
      ['', ...endingCells(figures.dealer)],
    ]),
  ].join('\n\n');
}

function tableText({ rows }: { rows: HandRow[] }): string {
  const plays = PLAYS.filter((play) => rows.some((row) => play in row.ev));
  return textTable([
    ['Hand', 'Up', ...plays, 'Best'],
    ...rows.map(({ cards, upcard, ev, best }) => {
      const values = plays.map((play) => (ev[play] === undefined ? '' : signed(ev[play], 6)));
      return [cards.join(' '), upcard, ...values, best];
    }),
  ]);
}

function answer({ rules, hand, up, seen, table, json }: OddsOptions, command: Command): string {
  const format = <Figures>(figures: Figures, asText: (figures: Figures) => string): string =>
    json ? JSON.stringify(figures) : asText(figures);
  const shoe = seen && shoeWithout(rules, seen.flatMap(valuesNamed));
  if (table) return format({ rows: handRows(rules, shoe) }, tableText);
  if (hand === undefined && up === undefined)
    return format(ruleSetFigures(rules, shoe), ruleSetText);
  if (hand === undefined || up === undefined) {
    command.error('error: --hand and --up go together', { exitCode: 2 });
  }
  return format(handFigures(rules, valuesNamed(hand), valueNamed(up), shoe), handText);
}

export function addOddsCommand(program: Command): void {
  program
    .command('odds')
    .description("work out blackjack's exact odds for a rule set or a hand")
    .addOption(rulesOption())
    .option('--hand <ranks>', 'your cards, such as "T 6"; ranks are A, 2 to 9, T')
    .option('--up <rank>', "the dealer's up card")
    .option(
      '--seen <ranks>',
      'other cards that are out of the shoe, such as "5 5 T A"',
      (ranks, earlier: string[] = []) => [...earlier, ranks],
    )
    .addOption(
      new Option('--table', 'every two-card hand against every up card').conflicts(['hand', 'up']),
    )
    .option('--json', 'print JSON')
    .action((options: OddsOptions, command: Command) => {
      process.stdout.write(`${answer(options, command)}\n`);
    });
}
