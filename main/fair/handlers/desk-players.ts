import { msg } from '@lingui/core/macro';
import type { playerCommands, PlayerLine } from '../../contract/commands/players';
import { say } from '../../contract/language';
import { Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import type { Handlers } from '../handler';
import { writeJournal } from '../journal';
import { signPhoneOut } from '../phones/own-table';
import { classesOf, classSpeller, membersOf } from '../players/classes';
import { importsOf, undoImport } from '../players/imports';
import { tidyName } from '../players/names';
import { freeName, playerById, playerCount, renamePlayer, searchPlayers } from '../players/players';
import type { Player } from '../players/players';
import { leaveSeat, removePlayers, whyNotRemovable } from '../players/removal';
import { updateShownNames } from '../players/shown-names';
import { keepOnTheList, ticketHolders } from '../players/ticket-holders';
import { issueTicket, liveTicket, ticketByCode } from '../players/tickets';
import { hashPin } from '../staff/pin-hash';
import { rankingOf } from '../standings/standings';
import { startIfAllReady } from '../tables/round-start';

function lineOf(player: Player): PlayerLine {
  return {
    playerId: player.id,
    name: player.ownName,
    staffName: player.name,
    className: player.className,
    balanceCents: player.balanceCents + player.inPlayCents,
    tookPart: player.tookPart === 1,
    excluded: player.excluded === 1,
  };
}

function holderIds(store: Store, { holders, className }: ParsedInputOf<'issue-tickets'>): number[] {
  if (typeof holders === 'number') return [playerById(store, holders).id];
  return holders === 'nobody' ? [] : ticketHolders(store, holders, className);
}

function setClass(context: Context, playerId: number, typed: string | null): void {
  const { store, author } = context;
  const { id } = playerById(store, playerId);
  const className = typed === null ? null : classSpeller(store)(tidyName(typed, 'class'));
  store.run('UPDATE names SET class_name = ? WHERE player_id = ?', className, id);
  updateShownNames(store);
  writeJournal(store, author, { kind: 'class', playerId });
  context.concernsEveryScreen = true;
}

export const deskPlayerHandlers: Handlers<typeof playerCommands> = {
  // A player keeps the ticket that they have. Spares are always new: two people must never hold one.
  'issue-tickets': {
    run({ store }, order) {
      const ids = holderIds(store, order);
      for (const id of ids) keepOnTheList(store, id);
      const ticketIds = [...ids, ...Array<null>(order.spares).fill(null)].map(
        (id) => ((id && liveTicket(store, id)) || ticketByCode(store, issueTicket(store, id))).id,
      );
      if (ticketIds.length > 0) return { ticketIds };
      throw new Refusal('invalid', msg`There is no ticket to print. Import a list, or add spares.`);
    },
  },

  'list-players': {
    reads: true,
    run({ store }, { search, className }) {
      const sql = 'SELECT player_id AS id FROM tickets JOIN names USING (player_id) WHERE code = ?';
      const holder = store.get<{ id: number }>(sql, search.toUpperCase().replace(/[\s-]/g, ''));
      const players = holder
        ? [playerById(store, holder.id)]
        : searchPlayers(store, search, className);
      const total = className === undefined ? playerCount(store) : membersOf(store, className).size;
      return { players: players.map(lineOf), total };
    },
  },

  'player-card': {
    reads: true,
    run({ store, fair }, { playerId }) {
      const player = playerById(store, playerId);
      const { standings } = rankingOf(store, fair);
      const reasonToKeep = whyNotRemovable(store, player);
      return {
        ...lineOf(player),
        publicName: player.publicName,
        externalId: player.externalId?.startsWith('email-') ? null : player.externalId,
        isOnRoster: player.source === 'roster',
        source: player.source,
        whyNotRemovable: reasonToKeep && say(reasonToKeep),
        isSeated: player.tableId !== null,
        hasPin: player.pinHash !== null,
        rounds: player.rounds,
        rank: standings.find((standing) => standing.playerId === playerId)?.rank ?? null,
        ticketCode: liveTicket(store, playerId)?.code ?? null,
      };
    },
  },

  'rename-player': {
    run(context, { playerId, name }) {
      const { store, author } = context;
      renamePlayer(store, playerById(store, playerId), freeName(context, name, playerId));
      writeJournal(store, author, { kind: 'rename', playerId });
      context.concernsEveryScreen = true;
    },
  },

  'exclude-player': {
    run(context, { playerId, excluded }) {
      const { store, author } = context;
      const player = playerById(store, playerId);
      store.run('UPDATE players SET excluded = ? WHERE id = ?', Number(excluded), playerId);
      writeJournal(store, author, { kind: 'exclusion', playerId, detail: excluded });
      if (excluded) signPhoneOut(context, playerId, 'excluded');
      const table = excluded && leaveSeat(context, player);
      if (table) startIfAllReady(context, table);
    },
  },

  'reset-player-pin': {
    run(context, { playerId, pin }) {
      const { store, author } = context;
      const { id } = playerById(store, playerId);
      store.run('UPDATE players SET pin_hash = ? WHERE id = ?', hashPin(pin), id);
      writeJournal(store, author, { kind: 'player-pin', playerId });
      signPhoneOut(context, playerId, 'pin-reset');
      context.concernsSharedScreens = true;
    },
  },

  'reissue-ticket': {
    run(context, { playerId }) {
      const { store, author } = context;
      keepOnTheList(store, playerById(store, playerId).id);
      issueTicket(store, playerId);
      writeJournal(store, author, { kind: 'ticket', playerId });
      signPhoneOut(context, playerId, 'ticket-reissued');
    },
  },

  // The public board can be narrowed to a class, so any screen may ask.
  classes: { reads: true, run: ({ store }) => classesOf(store) },

  'set-class': {
    run: (context, { playerId, className }) => setClass(context, playerId, className),
  },

  'remove-player': {
    run: (context, { playerId }) => removePlayers(context, [playerById(context.store, playerId)]),
  },

  'list-imports': { reads: true, run: ({ store }) => importsOf(store) },
  'undo-import': { run: (context, { importId }) => undoImport(context, importId) },
};
