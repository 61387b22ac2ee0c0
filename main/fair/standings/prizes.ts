import { msg, t } from '@lingui/core/macro';
import type { PrizeGiving } from '../../contract/commands/desk';
import { Refusal, sayAll } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import { oneFullStop } from '../../contract/sentence';
import type { FairState } from '../../contract/view';
import type { Store } from '../../storage/store';
import { chipsOut } from '../cashier/cashier';
import { raffleRecord } from '../charity/raffle';
import type { Context } from '../context';
import { writeJournal } from '../journal';
import { restoreWords } from '../life-cycle/restores';
import { classNamed } from '../players/classes';
import { playerById } from '../players/players';
import { agreedPlays } from '../stalls/customers';
import { seatName } from '../tables/seating';
import { openHandsOnPhones } from '../phones/own-table';
import { deviceNameAt } from '../phones/sessions';
import { roundIsOpen, takenSeats } from '../tables/table';
import { unfinishedCeremony } from './ceremony';
import { decidersOf } from './decisions-prize';
import type { Settlement } from './ranking';
import { rankingOf } from './standings';

const MOST_STANDINGS = 100;

export function requireNoOpenRound(context: Context): void {
  if (context.tables.all().some(roundIsOpen)) {
    throw new Refusal('not-now', msg`A round is still under way. Let it finish first.`);
  }
  if (agreedPlays(context, null).count > 0) {
    throw new Refusal(
      'not-now',
      msg`A stall's keeper still has a play in hand. Let them finish it, or sign their device out.`,
    );
  }
}

function draw({ services }: Context, ids: number[], count: number): number[] {
  const hat = [...ids];
  return Array.from({ length: count }, () => hat.splice(services.random(hat.length), 1)).flat();
}

export function settleTie(context: Context, playOffWinners: number[] | undefined): void {
  const { store, fair, author } = context;
  if (fair.state !== 'closed' && fair.state !== 'finalised') {
    throw new Refusal('not-now', msg`Close the fair before settling a tie.`);
  }
  requireNoOpenRound(context);
  const { standings, tie } = rankingOf(store, fair);
  if (!tie) throw new Refusal('not-now', msg`There is no tie for a prize.`);
  if (tie.settledBy) throw new Refusal('not-now', msg`That tie is already settled.`);
  const ids = standings.filter(({ contending }) => contending).map(({ playerId }) => playerId);
  const count = tie.places.length;
  const winners = playOffWinners ?? draw(context, ids, count);
  if (winners.length !== count || new Set(winners).intersection(new Set(ids)).size !== count) {
    throw new Refusal('invalid', msg`Choose ${count} of the players who are tied.`);
  }
  const method = playOffWinners ? 'play-off' : 'draw';
  const detail: Settlement = { tie: tie.key, method, winners };
  writeJournal(store, author, { kind: 'tie', detail });
}

export function unsettleTie({ store, fair, author }: Context): void {
  const { tie } = rankingOf(store, fair);
  if (!tie?.settledBy) throw new Refusal('not-now', msg`There is no settled tie.`);
  const detail: Settlement = { tie: tie.key, method: tie.settledBy, winners: [] };
  writeJournal(store, author, { kind: 'tie', detail });
}

function settlementWords(store: Store, settlement: Settlement, tieKey?: string): string {
  const { method, winners, tie } = settlement;
  const isDraw = method === 'draw';
  if (winners.length === 0)
    return isDraw ? t`The draw was withdrawn.` : t`The play-off was withdrawn.`;
  const names = winners
    .map((id) => playerById(store, id).name)
    .reduce((earlier, next) => t`${earlier}, then ${next}`);
  const won = oneFullStop(
    isDraw ? t`A draw was won by ${names}.` : t`A play-off was won by ${names}.`,
  );
  if (tie === tieKey) return won;
  return sayAll(won, msg`The standings have changed since, so it no longer counts.`);
}

function recordOf(store: Store, tieKey?: string): PrizeGiving['record'] {
  const record: PrizeGiving['record'] = [];
  let state: FairState = 'preparing';
  const restores = restoreWords(store);
  const draws = raffleRecord(store);
  for (const { seq, kind, detail, at } of store.all<{
    seq: number;
    kind: string;
    detail: string;
    at: number;
  }>(
    "SELECT seq, kind, detail, at FROM journal WHERE kind IN ('state', 'tie', 'restored', 'raffle-draw') AND detail NOTNULL ORDER BY seq",
  )) {
    if (kind === 'restored') {
      record.push({ at, words: restores.get(seq) ?? '' });
      continue;
    }
    if (kind === 'raffle-draw') {
      record.push({ at, words: draws.shift() ?? '' });
      continue;
    }
    if (kind === 'tie') {
      record.push({ at, words: settlementWords(store, JSON.parse(detail) as Settlement, tieKey) });
      continue;
    }
    if (state === 'finalised') record.push({ at, words: t`The results were reopened.` });
    state = JSON.parse(detail) as FairState;
    if (state === 'finalised') record.push({ at, words: t`The results were made final.` });
  }
  return record.reverse();
}

export function prizeGiving(context: Context, input: ParsedInputOf<'prize-giving'>): PrizeGiving {
  const { store, fair, tables } = context;
  const { standings, tie } = rankingOf(store, fair);
  const className = input.className && classNamed(store, input.className);
  const listed = className ? standings.filter((each) => each.className === className) : standings;
  return {
    phoneHandCount: openHandsOnPhones(store),
    openRounds: tables
      .shared()
      .filter(roundIsOpen)
      .map((table) => ({
        boothId: table.id,
        game: table.game,
        mode: table.mode,
        device: deviceNameAt(store, table.id),
        names: takenSeats(table)
          .filter((seat) => seat.dealtIn)
          .map((seat) => seatName(context, seat)),
      })),
    chipsOut: chipsOut(store),
    standings: listed.slice(0, MOST_STANDINGS),
    playerCount: listed.length,
    tie: tie && {
      contenders: standings.filter(({ rank }) => rank === tie.rank),
      places: tie.places,
      settledBy: tie.settledBy,
    },
    deciders: decidersOf(store, fair, 'staff_name'),
    ceremonyShown: unfinishedCeremony(store, fair, standings),
    record: recordOf(store, tie?.key),
  };
}
