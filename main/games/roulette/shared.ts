// One spin for all.
import type { RouletteRecord } from '../../contract/games/records';
import { must } from '../../contract/refusal';
import type { SpinView } from '../../contract/table';
import type { SharedPlay } from '../shared-play';
import { checkPocket, drawPocket, settledBets } from './spin';

const SPIN_MS = 8000;
const REAL_NUMBER_MS = 1500;

export const sharedSpin: SharedPlay<RouletteRecord> = {
  draw(parts, { random }) {
    const pocket = drawPocket(must(parts[0], 'part').rules, random);
    return { draws: [{ type: 'spin', pocket, showMs: SPIN_MS }] };
  },
  take(parts, draws) {
    const { pocket } = must(
      draws.find((draw) => 'pocket' in draw),
      'pocket',
    );
    const bets = parts.flatMap((part) => settledBets(part, pocket));
    return {
      records: parts.map((part) => ({ ...part, pocket })),
      events: [{ type: 'landing', pocket, bets }],
    };
  },
  merge(views: readonly (SpinView | null)[]): SpinView | null {
    const [first] = views;
    return first ? { ...first, bets: views.flatMap((view) => view?.bets ?? []) } : null;
  },
  common: ({ pocket }) => String(pocket),
  chips: ({ seats }) => seats.flatMap(({ bets }) => bets),
  real: {
    mode: 'wheel',
    draw(rules, pocket) {
      checkPocket(rules, pocket);
      return { type: 'number', pocket, showMs: REAL_NUMBER_MS };
    },
  },
};
