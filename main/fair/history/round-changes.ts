// A dealer says how a finished round really went, and the money follows from that.
import { msg, t } from '@lingui/core/macro';
import type { GameRecord } from '../../contract/games/records';
import type { Marks, RoundPreview } from '../../contract/games/round-change';
import { say } from '../../contract/language';
import type { Message } from '../../contract/language';
import { must, Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import type { DealerMode } from '../../games/game';
import { dealerMode, gameOf, moneyOf } from '../../games/list';
import type { Context } from '../context';
import { playerById } from '../players/players';
import { showChangedRound } from '../tables/past-rounds';
import { replaceBet } from './bet-changes';
import { applyCorrection, settledRound } from './corrections';
import { areSameFacts, factsOf } from './round-facts';
import { closeRound, netByPlayer, paidCents } from './rounds';
import type { StoredRound } from './rounds';

type Changes = ParsedInputOf<'preview-round'>;

function makeChange<Type extends keyof Marks>(
  marks: ReturnType<DealerMode['marks']>,
  type: Type,
  input: Marks[Type],
): void {
  const mark = marks[type];
  if (!mark) throw new Refusal('invalid', `"${type}" does not suit that round's game.`);
  mark(input);
}

function asChanged(
  { store, settings }: Context,
  { roundId, changes }: Changes,
): [StoredRound, GameRecord, DealerMode] {
  const round = settledRound(store, roundId);
  const mode = dealerMode(gameOf(round.record), round.mode);
  if (round.mode === 'props') {
    throw new Refusal('not-now', msg`Void round ${roundId}, or correct its result.`);
  }
  if (!mode) {
    throw new Refusal('not-now', msg`The screen played round ${roundId}, so its record is right.`);
  }
  const record = structuredClone(round.record);
  const marks = mode.marks(record);
  for (const change of changes) {
    if (change.type === 'replace-bet') replaceBet(settings, record, mode, change);
    else makeChange(marks, change.type, change);
  }
  mode.tidy?.(record);
  return [round, record, mode];
}

function whyNotConfirm(mode: DealerMode, before: GameRecord, after: GameRecord): Message | null {
  if (!mode.isFinished(after)) return mode.unfinished;
  if (!areSameFacts(factsOf(before), factsOf(after))) return null;
  return msg`That is how the round already stands. Tap what really happened first.`;
}

/** What each player whose result changes is now due. The rest keep any correction that they had. */
export function changedNets(before: GameRecord, after: GameRecord): Map<number, number> {
  const netsBefore = netByPlayer(before);
  return new Map([...netByPlayer(after)].filter(([id, cents]) => cents !== netsBefore.get(id)));
}

export function previewRound(context: Context, input: Changes): RoundPreview {
  const { store } = context;
  const [round, record, mode] = asChanged(context, input);
  const before = moneyOf(round.record);
  const payouts = moneyOf(record).map(({ stakedCents, netCents }, position) => {
    const { seat, playerId } = must(record.seats[position], 'seat');
    const dueCents = before[position]?.netCents ?? 0;
    const paid = playerId === null ? dueCents : paidCents(store, round.id, playerId);
    return {
      seat,
      name: playerId === null ? t`Practice` : playerById(store, playerId).name,
      bets: mode.bets(record, position),
      stakedCents,
      paidCents: paid,
      netCents: netCents === dueCents ? paid : netCents,
    };
  });
  const words = whyNotConfirm(mode, round.record, record);
  const whyNot = words ? { whyNot: say(words), whyNotWords: words } : { whyNot: null };
  return { play: mode.correctionView(record), payouts, ...whyNot };
}

export function changeRound(context: Context, input: ParsedInputOf<'change-round'>): void {
  const { store } = context;
  const [round, record, mode] = asChanged(context, input);
  const whyNot = whyNotConfirm(mode, round.record, record);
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
  showChangedRound(context, round, record, mode);
}
