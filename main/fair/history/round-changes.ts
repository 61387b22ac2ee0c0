// A dealer says how a finished round really went, and the money follows from that.
import { msg } from '@lingui/core/macro';
import type { RoundRecord } from '../../contract/games/records';
import type { ChangedPlay, RoundPreview } from '../../contract/games/round-change';
import { spotName } from '../../contract/games/rules-text';
import { must, Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import { isRealMode } from '../../contract/table';
import { Retelling, tapsOf } from '../../games/blackjack/dealer/guided-taps';
import {
  forgetDisplacedMarks,
  markDealer,
  markHand,
  markSeat,
} from '../../games/blackjack/dealer/quick-marks';
import { quickView } from '../../games/blackjack/dealer/quick-results';
import { layoutOf } from '../../games/roulette/layout';
import { checkPocket } from '../../games/roulette/spin';
import { isFinished, moneyOf } from '../../games/settlement';
import type { Context } from '../context';
import { playerById } from '../players/players';
import { showChangedRound } from '../tables/real-revision';
import { UNFINISHED } from '../tables/real-round';
import { betsAt, replaceBet } from './bet-changes';
import { applyCorrection, settledRound } from './corrections';
import { areSameFacts, factsOf } from './round-facts';
import { closeRound, netByPlayer, paidCents } from './rounds';
import type { StoredRound } from './rounds';

type Changes = ParsedInputOf<'preview-round'>;

function makeChanges(
  { settings }: Context,
  record: RoundRecord,
  changes: Changes['changes'],
): void {
  const retelling = record.kind === 'blackjack' ? new Retelling(record) : null;
  for (const change of changes) {
    if (change.type === 'replace-bet') replaceBet(settings, record, change);
    else if (record.kind === 'roulette' && change.type === 'mark-pocket') {
      checkPocket(record.rules, change.pocket);
      record.pocket = change.pocket;
    } else if (retelling && change.type === 'replace-step') {
      retelling.replaceStep(change.at, change.step);
    } else if (record.kind === 'quick' && change.type === 'mark-hand') markHand(record, change);
    else if (record.kind === 'quick' && change.type === 'mark-seat') markSeat(record, change);
    else if (record.kind === 'quick' && change.type === 'mark-dealer') {
      markDealer(record, change.result);
    } else throw new Refusal('invalid', msg`"${change.type}" does not suit that round's game.`);
  }
  if (record.kind === 'quick') forgetDisplacedMarks(record);
}

function asChanged(context: Context, { roundId, changes }: Changes): [StoredRound, RoundRecord] {
  const round = settledRound(context.store, roundId);
  if (!isRealMode(round.mode)) {
    throw new Refusal('not-now', msg`The screen played round ${roundId}, so its record is right.`);
  }
  const record = structuredClone(round.record);
  makeChanges(context, record, changes);
  return [round, record];
}

function whyNotConfirm(before: RoundRecord, after: RoundRecord): string | null {
  if (!isFinished(after)) return UNFINISHED[after.kind];
  if (!areSameFacts(factsOf(before), factsOf(after))) return null;
  return 'That is how the round already stands. Tap what really happened first.';
}

/** What each player whose result changes is now due. The rest keep any correction that they had. */
export function changedNets(before: RoundRecord, after: RoundRecord): Map<number, number> {
  const netsBefore = netByPlayer(before);
  return new Map([...netByPlayer(after)].filter(([id, cents]) => cents !== netsBefore.get(id)));
}

function playOf(record: RoundRecord): ChangedPlay {
  if (record.kind === 'quick') return { ...quickView(record), rules: record.rules };
  if (record.kind === 'blackjack') return { kind: 'guided', taps: tapsOf(record) };
  const spots = [...layoutOf(record.rules).values()].map((spot) => ({
    id: spot.id,
    name: spotName(spot),
    pockets: spot.pockets,
  }));
  return { kind: 'wheel', wheel: record.rules.wheel, pocket: record.pocket, spots };
}

export function previewRound(context: Context, input: Changes): RoundPreview {
  const { store } = context;
  const [round, record] = asChanged(context, input);
  const before = moneyOf(round.record);
  const payouts = moneyOf(record).map(({ stakedCents, netCents }, position) => {
    const recorded = must(record.seats[position], 'seat');
    const { seat, playerId } = recorded;
    const dueCents = before[position]?.netCents ?? 0;
    const paid = playerId === null ? dueCents : paidCents(store, round.id, playerId);
    return {
      seat,
      name: playerId === null ? 'Practice' : playerById(store, playerId).name,
      bets: betsAt(recorded),
      stakedCents,
      paidCents: paid,
      netCents: netCents === dueCents ? paid : netCents,
    };
  });
  return { play: playOf(record), payouts, whyNot: whyNotConfirm(round.record, record) };
}

export function changeRound(context: Context, input: ParsedInputOf<'change-round'>): void {
  const { store } = context;
  const [round, record] = asChanged(context, input);
  const whyNot = whyNotConfirm(round.record, record);
  if (whyNot) throw new Refusal('invalid', whyNot);
  const detail = { before: factsOf(round.record), after: factsOf(record) };
  applyCorrection(
    context,
    { ...input, kind: 'change', detail },
    [...changedNets(round.record, record)].map(([id, cents]) => [
      id,
      cents - paidCents(store, round.id, id),
    ]),
  );
  closeRound(store, round.id, record, 'settled');
  showChangedRound(context, round, record);
}
