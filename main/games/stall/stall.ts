// Every stall's game, as one game whose rules are data. All seats share one use of the devices, and
// a play is decided and paid at once, before they are seen to move.
import { msg } from '@lingui/core/macro';
import { drawMs, RESULT_MS, STALL_GAME } from '../../contract/games/stall-design';
import type {
  StallPlayView,
  StallRecord,
  StallRules,
  StallStory,
} from '../../contract/games/stall-design';
import { moneyText, sumOf } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';
import type { Bet } from '../../contract/table';
import type { Game } from '../game';
import { drawFaces } from './devices';
import { stallLesson } from './lesson/lesson';
import { betAt, settledBets } from './record';

/** The most that the stall could lose by these bets. */
export function riskCents(rules: StallRules, bets: readonly Bet[]): number {
  return sumOf(bets, ({ spot, cents }) => {
    const topCents = (rules.topPrizesCents[Number(spot)] ?? 0) * (cents / rules.costCents);
    return Math.max(0, topCents - cents);
  });
}

export function withoutOdds(rules: StallRules): StallRules {
  return { ...rules, odds: null };
}

function isFinished({ faces, called }: StallRecord): boolean {
  return faces !== null || called !== undefined;
}

function shown(record: StallRecord): StallPlayView {
  const faces = must(record.faces, 'faces');
  return { versionId: record.rules.versionId, faces, bets: settledBets(record) };
}

export const stall: Game<StallRecord> = {
  id: STALL_GAME,
  name: msg`Stall game`,
  nameInSentence: msg`stall games`,
  lesson: stallLesson,
  bank: ({ account }) => account,
  title: ({ name }) => name,
  withoutOdds,
  // Apart from a stall, there is nothing to bet on. `fair/stalls/offer.ts` has each stall's terms.
  terms: ({ rouletteBetSeconds: betSeconds }) => ({
    rules: null,
    minCents: 0,
    maxCents: 0,
    betSeconds,
  }),
  rulesText: () => [],

  checkBet({ spot, cents }, rules) {
    betAt(rules, spot);
    if (cents % rules.costCents === 0) return;
    const cost = moneyText(rules.costCents);
    throw new Refusal('invalid', msg`A play costs ${cost}. Stake that, or a multiple of it.`);
  },

  start: (rules, bettors) => ({
    kind: STALL_GAME,
    rules,
    seats: bettors.map(({ seat, playerId, bets }) => ({ seat, playerId, bets })),
    faces: null,
  }),

  play(undrawn, _, { random }) {
    const record = { ...undrawn, faces: drawFaces(undrawn.rules, random) };
    const showMs = drawMs(record.rules.devices) + RESULT_MS;
    return { record, events: [{ type: 'game', showMs, detail: shown(record) }] };
  },

  money(record) {
    const settled = settledBets(record);
    return record.seats.map(({ seat, bets }) => ({
      stakedCents: sumOf(bets, ({ cents }) => cents),
      netCents: isFinished(record)
        ? sumOf(settled, (bet) => (bet.seat === seat ? bet.netCents : 0))
        : null,
    }));
  },

  isFinished,

  view(record, scene): StallPlayView | null {
    if (!record.faces || scene.isOpen) return null;
    const play = shown(record);
    return { ...play, bets: play.bets.filter(({ seat }) => scene.isSeated(seat)) };
  },

  story(record) {
    const { rules, faces } = record;
    const bets = settledBets(record);
    return {
      kind: 'game',
      bets: bets.map(({ seat, spot, cents, netCents }) => {
        return { seat, name: betAt(rules, spot).name, cents, netCents };
      }),
      // A history shows no odds, and they may be hidden.
      detail: { rules: withoutOdds(rules), faces, bets } satisfies StallStory,
    };
  },
};
