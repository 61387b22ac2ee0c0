// What an organiser may want to look at among the winners, before making the results final.
import type { Finding, WinnersReview } from '../../contract/commands/contest';
import type { Standing } from '../../contract/results';
import { OF_PLAYER_SQL, PLAYER_GAIN_SQL } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { FairRecord } from '../fair-record';
import { rankingOf } from '../standings/standings';
import { coveringGroups } from './covering';
import { sameDevice } from './sign-ups';

/** A tie may hold everyone who never played. */
const MOST_WINNERS = 30;

type Source = Extract<Finding, { cents: number }>['kind'];

// A stake lost at a stall's game goes there from the pot, so a stall's own side is what is added up.
const MONEY_BY_SOURCE = `
  SELECT source AS kind, sum(gain) AS cents FROM (
    SELECT CASE
        WHEN 'stall' IN (payer.kind, payee.kind) THEN 'stalls'
        WHEN 'chips' IN (payer.kind, payee.kind) THEN 'chips'
        WHEN transfers.kind IN ('adjustment', 'correction') THEN 'adjustments'
        WHEN transfers.kind IN ('top-up', 'top-up-undone') THEN 'top-ups'
      END AS source,
      CASE 'stall' WHEN payer.kind THEN cents WHEN payee.kind THEN -cents ELSE ${PLAYER_GAIN_SQL} END AS gain
    FROM transfers JOIN accounts payer ON payer.id = from_account JOIN accounts payee ON payee.id = to_account
    WHERE ${OF_PLAYER_SQL})
  WHERE source NOTNULL GROUP BY source HAVING sum(gain) > 0 ORDER BY sum(gain) DESC`;

function findingsOf(store: Store, { settings }: FairRecord, winner: Standing): Finding[] {
  const { playerId, rounds } = winner;
  const money = store.all<{ kind: Source; cents: number }>(MONEY_BY_SOURCE, playerId);
  return [
    ...coveringGroups(store, playerId, settings.startingCents),
    ...sameDevice(store, winner, settings.minRounds),
    ...money.map(({ kind, cents }) => ({ kind, cents })),
    ...(rounds < settings.minRounds ? [{ kind: 'few-rounds' as const, rounds }] : []),
  ];
}

export function reviewWinners(store: Store, fair: FairRecord): WinnersReview['winners'] {
  return rankingOf(store, fair)
    .standings.filter(({ prize, contending }) => prize !== null || contending)
    .slice(0, MOST_WINNERS)
    .map((winner) => {
      const { playerId, name, balanceCents } = winner;
      return { playerId, name, balanceCents, findings: findingsOf(store, fair, winner) };
    })
    .filter(({ findings }) => findings.length > 0);
}
