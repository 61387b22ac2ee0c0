// A top-up is Chance Money from the bank, in thanks for a gift of real money. The app only notes the
// gift. The house has no part in it, so it is never among the winnings or the take.
import { msg } from '@lingui/core/macro';
import type { Takings, TopUp } from '../../contract/commands/charity';
import { must, Refusal } from '../../contract/refusal';
import type { ParsedInputOf, ResultOf } from '../../contract/requests';
import { BANK, post } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import { applyCorrection } from '../history/corrections';
import { ownDevice } from '../phones/sessions';
import { playerById } from '../players/players';
import { balanceChanged, serve, servedPlayer } from '../players/served-players';
import { rankedRoundsLeft } from '../tables/allowance';

const LATEST_TOP_UPS = 50;
/** Long enough to notice a slip. A device has no PIN, so anything older is for the kiosk. */
const DEVICE_UNDO_MS = 5 * 60_000;

const UNDONE_SEQS = "SELECT detail ->> 'seq' FROM journal WHERE kind = 'undo-top-up'";

interface Row extends Omit<TopUp, 'undone'> {
  phoneId: number | null;
}

const SELECT_TOP_UPS = `
  SELECT seq, at, transfers.player_id AS playerId, staff_name AS name, cents,
    gift_cents AS giftCents, paid_by AS paidBy, phone_id AS phoneId, phones.name AS device
  FROM top_ups CROSS JOIN transfers USING (seq) JOIN names USING (player_id)
    LEFT JOIN device_entries USING (seq) LEFT JOIN phones ON phones.id = phone_id`;

function withUndoings(store: Store, rows: Row[]): (Row & TopUp)[] {
  const undoings = store.all<NonNullable<TopUp['undone']> & { seq: number }>(
    `SELECT detail ->> 'seq' AS seq, at, text AS reason,
       coalesce(detail -> 'shortCents' ->> format('$."%d"', player_id), 0) AS shortCents
     FROM journal JOIN notes ON notes.id = note_id WHERE kind = 'undo-top-up'`,
  );
  const bySeq = new Map(undoings.map(({ seq, ...undone }) => [seq, undone]));
  return rows.map((row) => ({ ...row, undone: bySeq.get(row.seq) ?? null }));
}

/** Oldest first, with those that were undone. */
export function allTopUps(store: Store): TopUp[] {
  return withUndoings(store, store.all<Row>(`${SELECT_TOP_UPS} ORDER BY seq`));
}

/** The gifts that stand: all of them, or those that one device took. */
export function takings(store: Store, phoneId: number | null = null): Takings {
  const sql = `
    SELECT count(*) AS count, total(gift_cents * (paid_by = 'cash')) AS cashCents,
      total(gift_cents * (paid_by = 'card')) AS cardCents
    FROM top_ups LEFT JOIN device_entries USING (seq)
    WHERE seq NOT IN (${UNDONE_SEQS}) AND (?1 ISNULL OR phone_id = ?1)`;
  return { ...must(store.get<Takings>(sql, phoneId), 'takings') };
}

function deviceIdOf(context: Context): number | null {
  return context.caller.kind === 'device' ? ownDevice(context).id : null;
}

function isWithinReach(context: Context, { phoneId, at }: Row): boolean {
  const deviceId = deviceIdOf(context);
  return deviceId === null || (deviceId === phoneId && context.author.at - at <= DEVICE_UNDO_MS);
}

export function findTopUps(context: Context, playerId?: number): ResultOf<'find-top-ups'> {
  const { store, fair } = context;
  const deviceId = deviceIdOf(context);
  const rows = store.all<Row>(
    `${SELECT_TOP_UPS} WHERE (?1 ISNULL OR phone_id = ?1) AND (?2 ISNULL OR transfers.player_id = ?2)
     ORDER BY seq DESC LIMIT ${LATEST_TOP_UPS}`,
    ...[deviceId, playerId ?? null],
  );
  return {
    takings: takings(store, deviceId),
    topUps: withUndoings(store, rows).map((each) => ({
      ...each,
      mayUndo: !each.undone && fair.state !== 'finalised' && isWithinReach(context, each),
    })),
  };
}

export function topUp(context: Context, input: ParsedInputOf<'top-up'>): ResultOf<'top-up'> {
  const { store, author, settings } = context;
  const { playerId, cents, giftCents, paidBy } = input;
  // After closing, one could only be a way to buy a place.
  requireState(context.fair, 'open', 'paused');
  if (!settings.topUps.some((each) => each.cents === cents && each.giftCents === giftCents)) {
    throw new Refusal('invalid', msg`That top-up is no longer on offer. Choose another.`);
  }
  const player = serve(context, playerId);
  const { name } = player;
  if (player.excluded) {
    throw new Refusal('forbidden', msg`${name} cannot play. Please see the organiser.`);
  }
  // It could not be played, so it too would only buy a place.
  if (rankedRoundsLeft(context, playerId) === 0)
    throw new Refusal('limit', msg`No ranked rounds are left, so this balance stands.`);
  post(store, author, { kind: 'top-up', from: BANK, to: playerId, cents, playerId });
  const seq = store.insert(
    'INSERT INTO top_ups SELECT last_seq, ?, ? FROM accounts WHERE id = ?',
    ...[giftCents, paidBy, playerId],
  );
  balanceChanged(context, player);
  return { seq, player: servedPlayer(context, playerById(store, playerId)) };
}

/** Takes the gift off the total raised, and the Chance Money back from the player. */
export function undoTopUp(context: Context, input: ParsedInputOf<'undo-top-up'>): void {
  const { store, caller } = context;
  const { seq } = input;
  const [found] = withUndoings(store, store.all<Row>(`${SELECT_TOP_UPS} WHERE seq = ?`, seq));
  if (!found) throw new Refusal('not-found', msg`Entry ${seq} is not a top-up.`);
  if (found.undone) throw new Refusal('not-now', msg`That top-up is already undone.`);
  if (!isWithinReach(context, found) || (caller.kind === 'device' && input.takeWhatIsThere)) {
    throw new Refusal('forbidden', msg`That top-up can now be undone only at the kiosk.`);
  }
  const { playerId, cents } = found;
  const route = { kind: 'top-up-undone', account: BANK } as const;
  applyCorrection(context, { ...input, kind: 'undo-top-up', playerId, route, detail: { seq } }, [
    [playerId, -cents],
  ]);
}
