import type { runningCommands } from '../../contract/commands/running';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { remainingMs } from '../fair-record';
import type { Handlers } from '../handler';
import { writeJournal } from '../journal';
import { changeSettings } from '../life-cycle/changing-settings';
import { changeState } from '../life-cycle/life-cycle';
import type { Extension } from '../life-cycle/life-cycle';
import { tidyName } from '../players/names';
import { leaderboard, narrowBoard } from '../standings/public-board';
import { changeGame } from '../tables/seating';
import { roundIsOpen } from '../tables/table';

function openFair(context: Context): void {
  if (remainingMs(context.fair) === 0) {
    throw new Refusal('not-now', 'Time is up. Add some minutes to open the fair again.');
  }
  changeState(context, 'open', ['preparing', 'paused', 'closed']);
}

export const runningHandlers: Handlers<typeof runningCommands> = {
  view: { role: 'anyone', reads: true, run: () => undefined },

  touch: {
    role: 'anyone',
    reads: true,
    run: (context) => void (context.presenceAt().touchedMs = context.nowMs),
  },

  leaderboard: {
    role: 'anyone',
    reads: true,
    run: (context, { count, ...narrowing }) => leaderboard(context, count, narrowing),
  },
  'narrow-board': {
    role: 'organiser',
    worksWhenFinal: true,
    run: (context, { className }) => narrowBoard(context, className),
  },

  'set-up': {
    role: 'anyone',
    worksWhenFinal: true,
    run(context, { name, pin, open }) {
      const { pins, throttle } = context.services;
      if (pins.areSet && context.fair.name)
        throw new Refusal('forbidden', 'This fair is already set up.');
      // A power cut may have come between saving the PIN and saving the fair.
      if (pins.areSet) {
        const wrong = 'This computer already has an organiser PIN. Use that one.';
        const isRight = (): boolean => pins.opens('organiser', pin);
        throttle.attempt(`organiser at ${context.boothId}`, context.nowMs, isRight, wrong);
      }
      if (!context.fair.name) {
        context.changeFair({ name: tidyName(name, 'name for the fair') });
        if (open) openFair(context);
        else context.presenceAt().staff = 'organiser';
      }
      pins.set('organiser', pin);
    },
  },

  unlock: {
    role: 'anyone',
    reads: true,
    run(context, { role, pin }) {
      const { pins, throttle } = context.services;
      const wrong = `That is not the ${role}'s PIN. Try again.`;
      throttle.attempt(
        `${role} at ${context.boothId}`,
        context.nowMs,
        () => pins.opens(role, pin),
        wrong,
        // A guess at either door may be at the organiser's PIN, so the dealer's must not clear the count.
        () => role === 'organiser' || pins.opens('organiser', pin),
      );
      Object.assign(context.presenceAt(), { staff: role, touchedMs: context.nowMs });
    },
  },

  lock: { role: 'anyone', reads: true, run: (context) => void (context.presenceAt().staff = null) },

  'set-staff-pin': {
    role: 'organiser',
    worksWhenFinal: true,
    run({ services, store, author }, { role, pin }) {
      writeJournal(store, author, { kind: 'staff-pin', detail: role });
      services.pins.set(role, pin);
    },
  },

  'open-fair': { role: 'organiser', run: openFair },
  'pause-fair': { role: 'organiser', run: (context) => changeState(context, 'paused', ['open']) },
  'close-fair': {
    role: 'organiser',
    run: (context) => changeState(context, 'closed', ['open', 'paused']),
  },

  'extend-fair': {
    role: 'organiser',
    run(context, { minutes }) {
      const { lengthMinutes } = context.settings;
      if (lengthMinutes === null) throw new Refusal('not-now', 'This fair has no countdown.');
      const spentMinutes = Math.floor(context.fair.elapsedMs / 60_000);
      const to = Math.max(lengthMinutes, spentMinutes) + minutes;
      changeSettings(context, { lengthMinutes: to });
      const detail: Extension = { from: lengthMinutes, to };
      writeJournal(context.store, context.author, { kind: 'extension', detail });
      if (context.fair.state === 'closed') openFair(context);
    },
  },

  'rename-fair': {
    role: 'organiser',
    run: (context, { name }) => context.changeFair({ name: tidyName(name, 'name for the fair') }),
  },

  'change-settings': {
    role: 'organiser',
    worksWhenFinal: true,
    run: (context, { changes }) => changeSettings(context, changes),
  },

  'fix-game': {
    role: 'organiser',
    run(context, { game, boothId = context.boothId }) {
      const table = context.tables.at(boothId);
      table.fixedGame = game;
      if (game && !roundIsOpen(table)) changeGame(table, game);
    },
  },
};
