// For a correction: the bet that a dealer entered was not the one that lay on the real table.
import { msg } from '@lingui/core/macro';
import type { GameRecord } from '../../contract/games/records';
import { moneyText } from '../../contract/money';
import { Refusal } from '../../contract/refusal';
import type { Settings } from '../../contract/settings';
import type { Bet } from '../../contract/table';
import type { DealerMode } from '../../games/game';
import { gameOf } from '../../games/list';
import { betsOf, totalCents } from '../tables/betting';

/** `place` counts the seat's bets from 0. One past the last adds a bet, and $0 takes one away. */
export function replaceBet(
  settings: Settings,
  record: GameRecord,
  mode: DealerMode,
  { seat, place, spot, cents }: Bet & { seat: number; place: number },
): void {
  const position = record.seats.findIndex((each) => each.seat === seat);
  const before = position < 0 ? null : mode.bets(record, position);
  if (!before || place > before.length) {
    const [seatNumber, betNumber] = [seat + 1, place + 1];
    throw new Refusal('not-found', msg`Seat ${seatNumber} has no bet ${betNumber} in this round.`);
  }
  if (cents % 100 !== 0) throw new Refusal('invalid', msg`A bet must be a whole amount.`);
  const bets = betsOf([before.toSpliced(place, 1, { spot, cents }).filter((bet) => bet.cents > 0)]);
  if (bets.length === 0) {
    throw new Refusal('invalid', msg`A player with no bet needs Correct result, as a push.`);
  }

  // The limits may have been lowered since the round, so only a bet that grows must meet them.
  const game = gameOf(record);
  const { maxCents } = game.terms(settings);
  if (totalCents(bets) > Math.max(maxCents, totalCents(before))) {
    const most = moneyText(maxCents);
    throw new Refusal('limit', msg`That is over the limit of ${most}. Check the amount.`);
  }
  const onSpot = (bets: Bet[]): number => totalCents(bets.filter((bet) => bet.spot === spot));
  const grownCents = onSpot(bets) > onSpot(before) ? onSpot(bets) : 0;
  try {
    game.checkBet({ spot, cents: grownCents }, record.rules, settings);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'limit') throw error;
    throw new Refusal('limit', msg`That is over the limit.`, ...error.sentences);
  }
  mode.replaceBets(record, position, bets);
}
