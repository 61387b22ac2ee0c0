import { z } from 'zod';
import { ACTIONS } from '../contract/games/blackjack';
import { parseBlackjackRules, rouletteRulesSchema } from '../contract/games/rule-schemas';
import { sumOf } from '../contract/money';
import { parse } from '../contract/parse';
import { must, Refusal } from '../contract/refusal';
import { GAMES, SEAT_COUNT } from '../contract/table';
import { cardNamed, DECK_SIZE, nameOf } from './blackjack/card';
import type { Card } from './blackjack/card';
import { dealUntilChoice } from './blackjack/dealing';
import { Round } from './blackjack/round';
import { betNetCents, checkPocket } from './roulette/spin';
import { settleWrittenPlay } from './stall/written-play';

const stake = z
  .int()
  .min(100)
  .max(1e12)
  .refine((cents) => cents % 100 === 0, 'A bet must be whole dollars, given in cents.');

const seatsOf = <Seat extends z.ZodType>(seat: Seat): z.ZodArray<Seat> =>
  z.array(seat).min(1).max(SEAT_COUNT);

const blackjackLine = z.object({
  rules: z.unknown().optional(),
  seats: seatsOf(z.object({ bet: stake, actions: z.array(z.enum(ACTIONS)).default([]) })),
  cards: z.string(),
});

const rouletteLine = z.object({
  rules: rouletteRulesSchema.prefault({}),
  seats: seatsOf(z.object({ bets: z.array(z.object({ on: z.string(), amount: stake })) })),
  pocket: z.string(),
});

function impossible(why: string): never {
  throw new Refusal('invalid', why);
}

function readCard(name: string): Card {
  const card = cardNamed(name) ?? DECK_SIZE;
  return card < DECK_SIZE
    ? card
    : impossible(`"${name}" is not a card: write rank then suit, as in Td`);
}

function settleBlackjack(line: z.output<typeof blackjackLine>): number[] {
  const cards = (line.cards.match(/\S+/g) ?? []).map(readCard);
  const source = {
    hole: null,
    draw: (): Card => cards.shift() ?? impossible('the cards run out before the round ends'),
  };
  const bets = line.seats.map(({ bet }, seat) => ({ seat, betCents: bet }));
  const round = new Round(parseBlackjackRules(line.rules ?? {}), bets);
  for (dealUntilChoice(round, source); round.need !== 'nothing'; dealUntilChoice(round, source)) {
    const { seat } = round.turnSeat;
    const asked = `seat ${seat + 1} must still ${round.allowedActions().join(' or ')}`;
    round.choose(line.seats[seat]?.actions.shift() ?? impossible(asked));
  }
  line.seats.forEach(({ actions: [unused] }, seat) => {
    if (unused) impossible(`seat ${seat + 1} cannot ${unused}: it is asked nothing more`);
  });
  if (cards.length > 0) impossible(`the round ends without using ${cards.map(nameOf).join(' ')}`);
  return round.seats.map((seat) => must(seat.netCents, 'result'));
}

function settleRoulette({ rules, seats, pocket }: z.output<typeof rouletteLine>): number[] {
  checkPocket(rules, pocket);
  return seats.map(({ bets }) =>
    sumOf(bets, ({ on, amount }) => betNetCents(rules, { spot: on, cents: amount }, pocket)),
  );
}

/** Each seat's net in a round written in `replay`'s format. An impossible round is refused. */
export function settleWrittenRound(line: unknown): number[] {
  const { game } = parse(z.object({ game: z.enum([...GAMES, 'stall']) }), line, 'the line');
  if (game === 'stall') return settleWrittenPlay(line);
  return game === 'blackjack'
    ? settleBlackjack(parse(blackjackLine, line, 'the line'))
    : settleRoulette(parse(rouletteLine, line, 'the line'));
}
