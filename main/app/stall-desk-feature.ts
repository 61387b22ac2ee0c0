// The organiser's view of the stalls, and approval. Both need the odds of drafts, which can take
// most of a second, so they are worked out on another thread.
import type { DeskStall, JudgedDesign, stallDeskCommands } from '../contract/commands/stalls';
import type { StallAnalysis } from '../contract/games/stall';
import type { StallDesign } from '../contract/games/stall-design';
import { errorText, Refusal } from '../contract/refusal';
import type { PlayerMatch } from '../contract/view';
import { playableDraft } from '../fair/stalls/approval';
import { mostStakeCents, offerOf, stateOf } from '../fair/stalls/offer';
import { approvedVersion, draftOf, listStalls, stallById } from '../fair/stalls/stall-store';
import type { StallRow } from '../fair/stalls/stall-store';
import type { Store } from '../storage/store';
import { asSystem } from './desk-work';
import type { Analyst } from './designs/analyst';
import type { AppContext, Feature, Services } from './service';

const SELECT_MEMBERS = `
  SELECT player_id AS playerId, staff_name AS name FROM stall_members JOIN names USING (player_id)
  WHERE stall_id = ? ORDER BY name`;

export function stallDeskFeature(
  app: AppContext,
  analyst: Analyst,
): Feature<Services<typeof stallDeskCommands>> {
  async function analysisOf(design: StallDesign): Promise<StallAnalysis | null> {
    return design.skill ? null : analyst.analyse(design);
  }

  async function judgedDraft(store: Store, stallId: number): Promise<JudgedDesign> {
    const draft = draftOf(store, stallId);
    try {
      const design = playableDraft(store, stallId);
      return { design, analysis: await analysisOf(design), problem: null };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { design: draft, analysis: null, problem: errorText(error) };
    }
  }

  async function describe(store: Store, row: StallRow): Promise<DeskStall> {
    const { id: stallId, code, revision, floatCents, balanceCents, keeperCapCents } = row;
    const version = approvedVersion(store, row);
    const offer = version && offerOf(store, stallId);
    return {
      ...{ stallId, code, revision, floatCents, balanceCents, keeperCapCents },
      approved: version && { design: version.design, analysis: version.analysis, problem: null },
      isHandedIn: row.handedInRevision === revision,
      state: offer && stateOf(offer),
      propsOnly: row.propsOnly === 1,
      maxStakeCents: offer ? mostStakeCents(offer) : 0,
      members: store.all<PlayerMatch>(SELECT_MEMBERS, stallId),
      draft: version?.revision === revision ? null : await judgedDraft(store, stallId),
    };
  }

  return {
    services: {
      'stall-desk': {
        run() {
          const { store } = app.fair;
          return Promise.all(listStalls(store).map((row) => describe(store, row)));
        },
      },
      'approve-stall': {
        async run(input) {
          const { fair } = app;
          const { id } = stallById(fair.store, input.stallId);
          const analysis = await analysisOf(playableDraft(fair.store, id));
          if (app.fair === fair) asSystem(app, 'record-approval', { ...input, analysis });
        },
      },
    },
  };
}
