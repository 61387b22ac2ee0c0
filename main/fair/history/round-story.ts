import { msg, t } from '@lingui/core/macro';
import type { GameRecord } from '../../contract/games/records';
import type { RoundStory, StoryAmendment } from '../../contract/history';
import { must, Refusal } from '../../contract/refusal';
import { gameOf, keepingOf, moneyOf } from '../../games/list';
import type { Context } from '../context';
import { playerById } from '../players/players';
import { knowsGame } from '../released';
import { outcomeOf } from '../tables/past-rounds';
import type { CorrectionDetail } from './corrections';
import { withFacts } from './round-facts';
import type { FactsChange } from './round-facts';
import { paidCents, playersIn, roundById } from './rounds';
import type { StoredRound } from './rounds';

const SELECT_AMENDMENTS = `
  SELECT kind, player_id AS playerId, role, at, coalesce(text, '') AS reason, detail
  FROM journal LEFT JOIN notes ON notes.id = note_id
  WHERE kind IN ('cancel', 'void', 'correct', 'change') AND round_id = ? ORDER BY seq`;

type AmendmentRow = Pick<StoryAmendment, 'playerId' | 'role' | 'at' | 'reason'> & {
  kind: StoryAmendment['kind'] | 'change';
  detail: string | null;
};

/** A change is told as a correction for whoever asks, which is all that a released booth knows. */
function amendmentOf(
  { kind, detail, ...row }: AmendmentRow,
  record: GameRecord,
  askerId: number,
): StoryAmendment {
  const said = JSON.parse(detail ?? '{}') as Partial<CorrectionDetail & FactsChange>;
  const shortfalls = Object.entries(said.shortCents ?? {}).map(([id, cents]) => ({
    playerId: Number(id),
    cents,
  }));
  if (kind !== 'change') return { ...row, kind, shortfalls };
  const [was, is] = [said.before, said.after].map(
    (facts) => facts && outcomeOf(withFacts(record, facts)),
  );
  const changed: StoryAmendment['changed'] = {
    pockets: was && is && was !== is ? [was, is] : null,
  };
  return { ...row, kind: 'correct', playerId: askerId, changed, shortfalls };
}

/** Whether it is the last round to finish at another booth, which has yet to show how. */
function isStillShowing({ store, services, tableId }: Context, round: StoredRound): boolean {
  if (round.tableId === tableId || !services.heldResults.isHoldingAt(round.tableId)) return false;
  const later = "SELECT 1 FROM rounds WHERE id > ? AND booth_id = ? AND status <> 'open'";
  return store.get(later, round.id, round.tableId) === undefined;
}

/** A round of one player's. Other players' corrections are for staff alone to see. */
export function roundStory(context: Context, roundId: number, askerId: number): RoundStory {
  const { store } = context;
  const round = roundById(store, roundId);
  if (!playersIn(round).includes(askerId)) {
    throw new Refusal('not-found', msg`That player was not in round ${roundId}.`);
  }
  if (round.status === 'open' || isStillShowing(context, round)) {
    throw new Refusal('not-now', msg`Round ${roundId} is still being played.`);
  }
  if (!knowsGame(context, context.tableId, gameOf(round.record).id)) {
    throw new Refusal('not-now', msg`This booth cannot show that game.`);
  }
  const maySee = (playerId: number): boolean => context.staff !== null || playerId === askerId;
  const { record, at, mode } = round;
  const isVoid = round.status === 'void';
  const seats = moneyOf(record).map(({ stakedCents, netCents: dueCents }, position) => {
    const { seat, playerId } = must(record.seats[position], 'seat');
    const player = playerId === null ? null : playerById(store, playerId);
    const name = player?.[context.staff ? 'name' : 'publicName'] ?? t`Practice`;
    const asPlayed = isVoid ? 0 : (dueCents ?? 0);
    const netCents = player && maySee(player.id) ? paidCents(store, roundId, player.id) : asPlayed;
    return { seat, playerId, name, stakedCents, netCents };
  });
  const amendments = store
    .all<AmendmentRow>(SELECT_AMENDMENTS, roundId)
    .map((row) => amendmentOf(row, record, askerId))
    .filter(({ playerId }) => playerId === null || maySee(playerId))
    .map((each) => ({
      ...each,
      shortfalls: each.shortfalls.filter(({ playerId }) => maySee(playerId)),
    }));
  return {
    roundId,
    game: gameOf(record).id,
    at,
    mode,
    isVoid,
    seats,
    play: keepingOf(record).story(record),
    amendments,
  };
}
