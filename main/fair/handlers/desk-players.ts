import type { playerCommands, PlayerLine } from '../../contract/commands/players';
import { Refusal } from '../../contract/refusal';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import type { Handlers } from '../handler';
import { writeJournal } from '../journal';
import { freeName, playerById, playerCount, renamePlayer, searchPlayers } from '../players/players';
import type { Player } from '../players/players';
import { issueTicket, liveTicket, ticketByCode } from '../players/tickets';
import { hashPin } from '../staff/pin-hash';
import { rankingOf } from '../standings';
import { startIfAllReady } from '../table/round-start';
import { signOut } from '../table/seating';
import { isPlaying, takenSeats } from '../table/table';

function lineOf(player: Player): PlayerLine {
  return {
    playerId: player.id,
    name: player.name,
    balanceCents: player.balanceCents + player.inPlayCents,
    tookPart: player.tookPart === 1,
    excluded: player.excluded === 1,
  };
}

/** Someone in the middle of a round is signed out when it ends. */
function showOut(context: Context, { id, boothId }: Player): void {
  if (boothId === null) return;
  const table = context.tables.at(boothId);
  const seat = takenSeats(table).find(({ playerId }) => playerId === id);
  if (!seat || isPlaying(table, seat)) return;
  signOut(context, table, seat);
  startIfAllReady(context, table);
}

function holderIds(store: Store, holders: 'roster' | 'unticketed' | 'nobody' | number): number[] {
  if (typeof holders === 'number') return [playerById(store, holders).id];
  if (holders === 'nobody') return [];
  return store
    .all<{ id: number }>("SELECT id FROM players WHERE source = 'roster' AND NOT excluded")
    .map(({ id }) => id)
    .filter((id) => holders === 'roster' || !liveTicket(store, id));
}

export const deskPlayerHandlers: Handlers<typeof playerCommands> = {
  // A player keeps the ticket that they have. Spares are always new: two people must never hold one.
  'issue-tickets': {
    role: 'organiser',
    run({ store }, { holders, spares }) {
      const ticketIds = [...holderIds(store, holders), ...Array<null>(spares).fill(null)].map(
        (id) => ((id && liveTicket(store, id)) || ticketByCode(store, issueTicket(store, id))).id,
      );
      if (ticketIds.length > 0) return { ticketIds };
      throw new Refusal('invalid', 'There is no ticket to print. Import a list, or add spares.');
    },
  },

  'list-players': {
    role: 'organiser',
    reads: true,
    run({ store }, { search }) {
      const sql = 'SELECT player_id AS id FROM tickets WHERE code = ? AND player_id';
      const holder = store.get<{ id: number }>(sql, search.toUpperCase().replace(/[\s-]/g, ''));
      const players = holder ? [playerById(store, holder.id)] : searchPlayers(store, search);
      return { players: players.map(lineOf), total: playerCount(store) };
    },
  },

  'player-card': {
    role: 'organiser',
    reads: true,
    run({ store, fair }, { playerId }) {
      const player = playerById(store, playerId);
      const { standings } = rankingOf(store, fair);
      return {
        ...lineOf(player),
        publicName: player.publicName,
        externalId: player.externalId?.startsWith('email-') ? null : player.externalId,
        isOnRoster: player.source === 'roster',
        isSeated: player.boothId !== null,
        hasPin: player.pinHash !== null,
        rounds: player.rounds,
        rank: standings.find((standing) => standing.playerId === playerId)?.rank ?? null,
        ticketCode: liveTicket(store, playerId)?.code ?? null,
      };
    },
  },

  'rename-player': {
    role: 'organiser',
    run(context, { playerId, name }) {
      const { store, author } = context;
      renamePlayer(store, playerById(store, playerId), freeName(context, name, playerId));
      writeJournal(store, author, { kind: 'rename', playerId });
      context.concernsEveryBooth = true;
    },
  },

  'exclude-player': {
    role: 'organiser',
    run(context, { playerId, excluded }) {
      const { store, author } = context;
      const player = playerById(store, playerId);
      store.run('UPDATE players SET excluded = ? WHERE id = ?', Number(excluded), playerId);
      writeJournal(store, author, { kind: 'exclusion', playerId, detail: excluded });
      if (excluded) showOut(context, player);
    },
  },

  'reset-player-pin': {
    role: 'organiser',
    run(context, { playerId, pin }) {
      const { store, author } = context;
      const { id } = playerById(store, playerId);
      store.run('UPDATE players SET pin_hash = ? WHERE id = ?', hashPin(pin), id);
      writeJournal(store, author, { kind: 'player-pin', playerId });
      context.concernsEveryBooth = true;
    },
  },

  'reissue-ticket': {
    role: 'organiser',
    run({ store, author }, { playerId }) {
      issueTicket(store, playerById(store, playerId).id);
      writeJournal(store, author, { kind: 'ticket', playerId });
    },
  },
};
