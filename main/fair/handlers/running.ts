import { msg } from '@lingui/core/macro';
import type { runningCommands } from '../../contract/commands/running';
import { KIND_DEFAULTS } from '../../contract/event-kinds';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { remainingMs } from '../fair-record';
import type { Handlers } from '../handler';
import { writeJournal } from '../journal';
import { changeSettings } from '../life-cycle/changing-settings';
import { changeState } from '../life-cycle/life-cycle';
import type { Extension } from '../life-cycle/life-cycle';
import { placeOf } from '../phones/phone-board';
import { tidyName } from '../players/names';
import { leaderboard, narrowBoard } from '../standings/public-board';
import { changeGame } from '../tables/seating';
import { roundIsOpen } from '../tables/table';
import { requireOffered } from '../tables/table-game';

function openFair(context: Context): void {
  if (remainingMs(context.fair) === 0) {
    throw new Refusal('not-now', msg`Time is up. Add some minutes to open the fair again.`);
  }
  changeState(context, 'open', ['preparing', 'paused', 'closed']);
}

export const runningHandlers: Handlers<typeof runningCommands> = {
  view: { reads: true, run: () => undefined },

  touch: { reads: true, run: (context) => context.noteTouch() },

  leaderboard: {
    reads: true,
    run: (context, { count, ...narrowing }) => leaderboard(context, count, narrowing),
  },
  'seat-ranks': {
    reads: true,
    run: (context) =>
      context.table.seats.flatMap((seat) =>
        seat?.playerId ? placeOf(context, seat.playerId) : [],
      ),
  },
  'narrow-board': {
    worksWhenFinal: true,
    run: (context, { className }) => narrowBoard(context, className),
  },

  'set-up': {
    worksWhenFinal: true,
    run(context, { name, pin, open, kind, locale }) {
      const { pins, throttle } = context.services;
      if (pins.areSet && context.fair.name)
        throw new Refusal('forbidden', msg`This fair is already set up.`);
      // A power cut may have come between saving the PIN and saving the fair.
      if (pins.areSet) {
        const wrong = msg`This computer already has an organiser PIN. Use that one.`;
        const isRight = (): boolean => pins.opens('organiser', pin);
        throttle.attempt(`organiser at ${context.tableId}`, context.nowMs, isRight, wrong);
      }
      if (!context.fair.name) {
        context.changeFair({ name: tidyName(name, 'fair') });
        if (kind && kind !== context.settings.eventKind)
          changeSettings(context, KIND_DEFAULTS[kind]);
        if (locale) context.changeFair({ settings: { ...context.settings, ...locale } });
        if (open) openFair(context);
        else context.unlock('organiser');
      }
      pins.set('organiser', pin);
    },
  },

  unlock: {
    reads: true,
    run(context, { role, pin }) {
      const { pins, throttle } = context.services;
      const wrong =
        role === 'organiser'
          ? msg`That is not the organiser's PIN. Try again.`
          : msg`That is not the dealer's PIN. Try again.`;
      throttle.attempt(
        `${role} at ${context.tableId}`,
        context.nowMs,
        () => pins.opens(role, pin),
        wrong,
        // A guess at either PIN pad may be at the organiser's PIN, so the dealer's must not clear the count.
        () => role === 'organiser' || pins.opens('organiser', pin),
      );
      context.unlock(role);
    },
  },

  lock: { reads: true, run: (context) => context.unlock(null) },

  'set-staff-pin': {
    worksWhenFinal: true,
    run({ services, store, author }, { role, pin }) {
      writeJournal(store, author, { kind: 'staff-pin', detail: role });
      services.pins.set(role, pin);
    },
  },

  'open-fair': { run: openFair },
  'pause-fair': { run: (context) => changeState(context, 'paused', ['open']) },
  'close-fair': { run: (context) => changeState(context, 'closed', ['open', 'paused']) },

  'extend-fair': {
    run(context, { minutes }) {
      const { lengthMinutes } = context.settings;
      if (lengthMinutes === null) throw new Refusal('not-now', msg`This fair has no countdown.`);
      const spentMinutes = Math.floor(context.fair.elapsedMs / 60_000);
      const to = Math.max(lengthMinutes, spentMinutes) + minutes;
      changeSettings(context, { lengthMinutes: to });
      const detail: Extension = { from: lengthMinutes, to };
      writeJournal(context.store, context.author, { kind: 'extension', detail });
      if (context.fair.state === 'closed') openFair(context);
    },
  },

  'rename-fair': {
    run: (context, { name }) => context.changeFair({ name: tidyName(name, 'fair') }),
  },

  'change-settings': {
    worksWhenFinal: true,
    run: (context, { changes }) => changeSettings(context, changes),
  },

  'fix-game': {
    run(context, { game, boothId: tableId = context.tableId }) {
      const table = context.tables.at(tableId);
      if (game !== null) requireOffered(context, table, game);
      table.fixedGame = game;
      if (game && !roundIsOpen(table)) changeGame(table, game);
    },
  },
};
