// The homework file, and the guide to its columns. Each game adds rows and columns of its own.
import { msg, t } from '@lingui/core/macro';
import { stringify } from 'csv-stringify/sync';
import { say } from '../contract/language';
import type { Message } from '../contract/language';
import { asSpreadsheetText } from '../contract/spreadsheet-text';
import { roundCount } from '../fair/history/rounds';
import { classNamed, membersOf } from '../fair/players/classes';
import { expectedCentsOf } from '../games/game-lesson';
import type { HomeworkRow, SeatAppraisal } from '../games/game-lesson';
import { GAME_LIST } from '../games/list';
import type { Store } from '../storage/store';
import { appraise } from './appraiser';
import { roundsOfClass } from './class-rounds';

const ROWS_A_CHUNK = 5000;

/** In order, each with its meaning. Those of the first release keep their places. */
export function homeworkColumns(): Record<string, Message> {
  const ofGames = (which: 'releasedColumns' | 'columns' | 'lastColumns'): Record<string, Message> =>
    Object.fromEntries(
      GAME_LIST.flatMap(({ lesson }) => Object.entries(lesson.homework?.[which] ?? {})),
    );
  return {
    round: msg`The round's number. Rows with the same number were played together.`,
    player: msg`A number for the player, given in order of first appearance in this file.`,
    game: msg`The game that was played.`,
    bet_dollars: msg`The bet. To add up the bets, take only the rows that have a net_dollars.`,
    ...ofGames('releasedColumns'),
    expected_dollars: msg`The expected value, after the house edge and any mistakes. The column can be added up.`,
    net_dollars: msg`What the player won or lost, on the same rows as expected_dollars.`,
    ...ofGames('columns'),
    ...ofGames('lastColumns'),
    class: msg`The player's class, team or table, if they have one.`,
  };
}

export function homeworkGuide(): string {
  const columns = Object.entries(homeworkColumns());
  return [
    t`A guide to the homework data`,
    '',
    t`The file has a row for each bet or decision. It holds no names or times, and its text is UTF-8.`,
    t`The money is play money, seen from the side of the player: a loss is negative.`,
    t`The names of the columns are the same in every language and currency.`,
    t`Practice, voided rounds, rounds with no cards recorded, the cashier and corrections are left out.`,
    t`A cell that does not apply is empty.`,
    '',
    ...columns.flatMap(([name, meaning]) => [name, `    ${say(meaning)}`]),
    '',
    t`To try`,
    t`1. Add up net_dollars and expected_dollars for each game. What do we call the difference?`,
    t`2. For one row that has a win_chance, work out expected_dollars from bet_dollars and pays.`,
    t`3. Keep running totals of net_dollars and the bets, and plot one divided by the other.`,
    t`4. Count each pocket. Why must you count each round only once?`,
    '',
  ].join('\r\n');
}

function plainRow(seat: SeatAppraisal): HomeworkRow {
  return {
    bet_dollars: seat.betCents / 100,
    expected_dollars: expectedCentsOf(seat) / 100,
    net_dollars: seat.netCents / 100,
  };
}

/** In pieces, because a large fair's file is too long for one string. */
export function* homeworkCsv(
  store: Store,
  report?: (share: number) => void,
  className?: string,
): Generator<string> {
  const members = className === undefined ? null : membersOf(store, classNamed(store, className));
  const format = {
    columns: Object.keys(homeworkColumns()),
    record_delimiter: 'windows' as const,
    cast: {
      number: (value: number) => String(Number(value.toFixed(6))),
      string: asSpreadsheetText,
    },
  };
  yield stringify([], { ...format, header: true });
  const classes = new Map(
    store
      .all<{ id: number; name: string }>(
        'SELECT player_id AS id, class_name AS name FROM names WHERE class_name NOTNULL',
      )
      .map(({ id, name }) => [id, name]),
  );
  // A player's id follows the class list, so it would give their name away.
  const numbers = new Map<number, number>();
  const total = roundCount(store);
  const rows: HomeworkRow[] = [];
  for (const stored of roundsOfClass(store, members)) {
    report?.(stored.id / total);
    const appraised = appraise(stored);
    if (!appraised) continue;
    const { game, appraisal } = appraised;
    appraisal.seats.forEach((seat, position) => {
      const { playerId } = seat;
      if (!numbers.has(playerId)) numbers.set(playerId, numbers.size + 1);
      const whose = {
        round: stored.id,
        player: numbers.get(playerId),
        game: game.id,
        class: classes.get(playerId),
      };
      const own = game.lesson.homework?.rows(appraisal, position) ?? [plainRow(seat)];
      for (const row of own) rows.push(Object.assign(row, whose));
    });
    if (rows.length >= ROWS_A_CHUNK) yield stringify(rows.splice(0), format);
  }
  yield stringify(rows, format);
}
