import { parseStallDesign } from '../../main/contract/games/stall-schema';
import { createDraft, saveDraft, stallById } from '../../main/fair/stalls/stall-store';
import { seededRandom } from '../../main/games/random';
import { analyseStall } from '../../main/games/stall/analysis';
import { HIGH_SIX } from './stall-games';

export function draft(fair, game = HIGH_SIX) {
  return createDraft(fair.store, seededRandom(1), parseStallDesign(game)).id;
}

/** Approves the game as a stall's draft, without waiting for a thread. Gives the stall's id. */
export function approve(fair, game = HIGH_SIX, floatCents = 5000, stallId = draft(fair, game)) {
  const design = parseStallDesign(game);
  saveDraft(fair.store, stallId, design);
  const { revision } = stallById(fair.store, stallId);
  const analysis = design.skill ? null : analyseStall(design);
  fair.asOrganiser('record-approval', { stallId, revision, floatCents, analysis });
  return stallId;
}

export const balanceOfStall = (fair, stallId = 1) => stallById(fair.store, stallId).balanceCents;
