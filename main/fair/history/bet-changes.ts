// The bet that a dealer took was not the one that lay on the real table.
import { msg } from '@lingui/core/macro';
import type { RoundRecord } from '../../contract/games/records';
import { moneyText } from '../../contract/money';
import { Refusal } from '../../contract/refusal';
import type { Settings } from '../../contract/settings';
import { BETTING_CIRCLE } from '../../contract/table';
import type { Bet } from '../../contract/table';
import { isInside } from '../../games/roulette/layout';
import { spotNamed } from '../../games/roulette/spin';
import { betsOf, limitsOf, totalCents } from '../tables/betting';

type AnySeat = RoundRecord['seats'][number];

export function betsAt(seat: AnySeat): Bet[] {
  return 'bets' in seat ? seat.bets : [{ spot: BETTING_CIRCLE, cents: seat.betCents }];
}

/** The limits may have been lowered since the round, so a bet may always shrink. */
function checkLimit(cents: number, mostCents: number, wasCents: number): void {
  if (cents <= Math.max(mostCents, wasCents)) return;
  throw new Refusal(
    'limit',
    msg`That is over the limit of ${moneyText(mostCents)}. Check the amount.`,
  );
}

/** `place` counts the seat's bets from 0. One past the last adds a bet, and $0 takes one away. */
export function replaceBet(
  settings: Settings,
  record: RoundRecord,
  { seat: index, place, spot, cents }: Bet & { seat: number; place: number },
): void {
  const seat = (record.seats as AnySeat[]).find(({ seat }) => seat === index);
  const before = seat ? betsAt(seat) : [];
  if (!seat || place > before.length) {
    throw new Refusal('not-found', msg`Seat ${index + 1} has no bet ${place + 1} in this round.`);
  }
  if (cents % 100 !== 0) throw new Refusal('invalid', msg`Bets are in whole dollars.`);
  const bets = betsOf([before.toSpliced(place, 1, { spot, cents }).filter((bet) => bet.cents > 0)]);
  if (bets.length === 0) {
    throw new Refusal('invalid', msg`A player with no bet needs Correct result, as a push.`);
  }
  const game = record.kind === 'roulette' ? 'roulette' : 'blackjack';
  checkLimit(totalCents(bets), limitsOf(settings, game).maxCents, totalCents(before));

  if ('bets' in seat) {
    const on = (bets: Bet[]): number => totalCents(bets.filter((bet) => bet.spot === spot));
    if (record.kind === 'roulette' && isInside(spotNamed(record.rules, spot))) {
      checkLimit(on(bets), settings.rouletteInsideMaxCents, on(before));
    }
    seat.bets = bets;
    return;
  }
  if (spot !== BETTING_CIRCLE) throw new Refusal('invalid', msg`Blackjack has no "${spot}" bet.`);
  if ('spareCents' in seat) {
    const hadCents = seat.betCents + seat.spareCents;
    if (totalCents(bets) > hadCents) {
      throw new Refusal(
        'cannot-afford',
        msg`That player had only ${moneyText(hadCents)} at the time.`,
      );
    }
    seat.spareCents = hadCents - totalCents(bets);
  }
  seat.betCents = totalCents(bets);
}
