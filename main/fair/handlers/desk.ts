import { msg } from '@lingui/core/macro';
import type { contestCommands } from '../../contract/commands/contest';
import type { Dashboard, deskCommands } from '../../contract/commands/desk';
import { must, Refusal } from '../../contract/refusal';
import { balanceOf, CHIPS } from '../../ledger/ledger';
import { KIOSK } from '../caller';
import type { Context } from '../context';
import type { Handlers } from '../handler';
import { houseTake } from '../history/house-take';
import { roundCount } from '../history/rounds';
import { writeJournal } from '../journal';
import { changeState } from '../life-cycle/life-cycle';
import { standPhonesHands } from '../phones/own-table';
import { LIST_COUNTS_SQL } from '../players/ticket-holders';
import { unfinishedCeremony } from '../standings/ceremony';
import { awardDecisions } from '../standings/decisions-prize';
import { prizeGiving, requireNoOpenRound, settleTie, unsettleTie } from '../standings/prizes';
import { boardIsFrozen, updateFreeze } from '../standings/public-board';
import { leadersOf, rankingOf } from '../standings/standings';
import { vacate } from '../tables/seating';
import { takenSeats } from '../tables/table';

const DASHBOARD_LEADERS = 10;

const HEAD_COUNT = `
  SELECT count(*) AS players, total(took_part) AS tookPart, count(booth_id) AS seated,
    ${LIST_COUNTS_SQL},
    total(balance_cents + in_play_cents) AS playersCents, total(in_play_cents) AS stakedCents
  FROM players CROSS JOIN accounts USING (id) JOIN names ON names.player_id = id`;

function dashboard({ store, fair, services }: Context): Dashboard {
  const { takeCents, apartCents } = houseTake(store);
  const leaders = leadersOf(store, fair, DASHBOARD_LEADERS);
  return {
    ...must(store.get<Dashboard>(HEAD_COUNT), 'head count'),
    rounds: roundCount(store),
    elapsedMs: fair.elapsedMs,
    chipsCents: balanceOf(store, CHIPS),
    houseCents: takeCents,
    houseApartCents: apartCents,
    leaders,
    winnersAreSecret: unfinishedCeremony(store, fair, leaders) !== null,
    tickets: store.value('SELECT count(*) FROM tickets WHERE NOT cancelled'),
    boardCount: services.presence.boardCount,
    boardIsFrozen: boardIsFrozen(store) && fair.state !== 'finalised',
  };
}

export const deskHandlers: Handlers<typeof deskCommands & typeof contestCommands> = {
  dashboard: { reads: true, run: dashboard },
  'mind-board': { run: updateFreeze },

  'stay-at-desk': {
    reads: true,
    run: (context) =>
      context.unlock('organiser', context.caller.kind === 'system' ? KIOSK : context.caller),
  },

  'prize-giving': { reads: true, run: prizeGiving },

  finalise: {
    run(context) {
      standPhonesHands(context);
      requireNoOpenRound(context);
      // Marks results that were ranked with `CHIP_PLAYERS`, which earlier versions' were not.
      writeJournal(context.store, context.author, { kind: 'chips-ranked' });
      changeState(context, 'finalised', ['closed']);
      for (const table of context.tables.all())
        for (const seat of takenSeats(table)) vacate(context, table, seat);
    },
  },

  'reopen-results': {
    worksWhenFinal: true,
    run(context) {
      if (context.fair.state !== 'finalised') {
        throw new Refusal(
          'not-now',
          msg`The results are not final, so there is nothing to reopen.`,
        );
      }
      changeState(context, 'closed', ['finalised']);
    },
  },

  'settle-tie': {
    worksWhenFinal: true,
    run(context, { playOffWinners }) {
      standPhonesHands(context);
      settleTie(context, playOffWinners);
    },
  },

  'unsettle-tie': { run: unsettleTie },

  'award-decisions': {
    worksWhenFinal: true,
    run: (context, { winners }) => awardDecisions(context, winners),
  },

  reveal: {
    worksWhenFinal: true,
    run({ store, fair, author }, { shown, decisions }) {
      if (fair.state !== 'finalised')
        throw new Refusal('not-now', msg`Finalise the results first.`);
      if (rankingOf(store, fair).tie?.settledBy === null) {
        throw new Refusal('not-now', msg`Settle the tie first.`);
      }
      writeJournal(store, author, { kind: 'ceremony', detail: { shown, decisions } });
    },
  },
};
