import { stringify } from 'csv-stringify/sync';
import type { RouletteRecord } from '../contract/games/records';
import { colourOf } from '../contract/games/roulette';
import { roundCount } from '../fair/history/rounds';
import { classNamed, membersOf } from '../fair/players/classes';
import { valueOf } from '../games/blackjack/card';
import type { Card } from '../games/blackjack/card';
import { valueName } from '../games/blackjack/odds/chart';
import type { Round } from '../games/blackjack/round';
import { betNetCents, spotNamed } from '../games/roulette/spin';
import type { Store } from '../storage/store';
import { Appraiser } from './appraiser';
import type { Decision, SeatAppraisal } from './appraiser';
import { roundsOfClass } from './class-rounds';
import { HOMEWORK_COLUMNS } from './homework-columns';
import type { HomeworkRow } from './homework-columns';

const ROWS_A_CHUNK = 5000;

function rounded(value: number): number {
  return Number(value.toFixed(6));
}

function handCells({ cards, points, soft }: Omit<Decision, 'judgement'>): HomeworkRow {
  const name = (card: Card): string => valueName(valueOf(card));
  return { cards: cards.map(name).join(' '), total: points, soft: Number(soft) };
}

function blackjackRows(round: Round, seat: SeatAppraisal): HomeworkRow[] {
  const bet = { bet_dollars: seat.betCents / 100, dealer_card: valueName(round.dealer.firstValue) };
  const rows = seat.decisions.map(({ judgement, ...hand }, index): HomeworkRow => ({
    ...bet,
    ...handCells(hand),
    decision: index + 1,
    options: judgement.offered.join(' '),
    choice: judgement.chosen,
    best_choice: judgement.best,
    choice_value: rounded(judgement.chosenValue),
    mistake_dollars: rounded((judgement.cost * seat.betCents) / 100),
  }));
  if (rows.length === 0) {
    const hand = round.seats.find((other) => other.seat === seat.seat)!.hands[0]!;
    rows.push({ ...bet, ...handCells(hand), decision: 0 });
  }
  Object.assign(rows.at(-1)!, {
    expected_dollars: rounded((seat.edgeCents + seat.choicesCents) / 100),
    net_dollars: seat.netCents / 100,
  });
  return rows;
}

/** A word goes before each number, or a spreadsheet would read 1-2 as a date and 00 as 0. */
function rouletteRows({ rules, seats, pocket }: RouletteRecord, seat: number): HomeworkRow[] {
  return seats
    .find((other) => other.seat === seat)!
    .bets.map((bet) => {
      const spot = spotNamed(rules, bet.spot);
      return {
        bet_dollars: bet.cents / 100,
        spot: /^\d/.test(spot.id) ? `${spot.kind} ${spot.id}` : spot.id,
        win_chance: rounded(spot.chance),
        pays: spot.pays,
        pocket: `${colourOf(pocket!)} ${pocket}`,
        expected_dollars: rounded((-spot.houseEdge * bet.cents) / 100),
        net_dollars: betNetCents(rules, bet, pocket!) / 100,
      };
    });
}

/** In pieces, because a large fair's file is too long for one string. */
export function* homeworkCsv(
  store: Store,
  report?: (share: number) => void,
  className?: string,
): Generator<string> {
  const members = className === undefined ? null : membersOf(store, classNamed(store, className));
  const format = { columns: Object.keys(HOMEWORK_COLUMNS), record_delimiter: 'windows' as const };
  yield stringify([], { ...format, header: true });
  const appraiser = new Appraiser();
  // A player's id follows the class list, so it would give their name away.
  const numbers = new Map<number, number>();
  const total = roundCount(store);
  const rows: HomeworkRow[] = [];
  for (const stored of roundsOfClass(store, members)) {
    report?.(stored.id / total);
    const appraisal = appraiser.appraise(stored);
    if (!appraisal) continue;
    for (const seat of appraisal.seats) {
      if (!numbers.has(seat.playerId)) numbers.set(seat.playerId, numbers.size + 1);
      const whose = { round: stored.id, player: numbers.get(seat.playerId), game: appraisal.game };
      const own =
        appraisal.game === 'blackjack'
          ? blackjackRows(appraisal.round, seat)
          : rouletteRows(appraisal.record, seat.seat);
      for (const row of own) rows.push(Object.assign(row, whose));
    }
    if (rows.length >= ROWS_A_CHUNK) yield stringify(rows.splice(0), format);
  }
  yield stringify(rows, format);
}
