import type { PhoneLine, PhoneList } from '../../contract/commands/phones';
import type { Context } from '../context';
import { searchKey } from '../players/names';
import { roundIsOpen } from '../tables/table';
import { SELECT_SESSIONS, tableIdOf } from './sessions';
import type { PhoneSession } from './sessions';
import { ownTableId } from './table-ids';

const MOST_LISTED = 50;

type Named = Pick<PhoneSession, 'id' | 'tokenHash' | 'name'>;

export function phoneList({ store, services, tables }: Context, search: string): PhoneList {
  const lineOf = ({ id, name, tokenHash }: Named): PhoneLine => ({
    phoneId: id,
    name: name ?? '',
    isConnected: services.presence.sessions.has(ownTableId(tokenHash)),
  });
  const sessions = (condition: string): PhoneSession[] =>
    store.all(`${SELECT_SESSIONS} WHERE ${condition}`);
  const players = store.all<Named>(
    `SELECT id, token_hash AS tokenHash, staff_name AS name FROM phones JOIN names USING (player_id)
     WHERE ended ISNULL AND instr(search_key, ?) ORDER BY id DESC LIMIT ${MOST_LISTED}`,
    searchKey(search),
  );
  return {
    waiting: sessions("status = 'waiting' AND ended ISNULL ORDER BY id").map(lineOf),
    players: players.map(lineOf),
    playerCount: store.value(
      "SELECT count(*) FROM phones WHERE status = 'player' AND ended ISNULL",
    ),
    devices: sessions("status = 'device' ORDER BY ended NOTNULL, id DESC").map((device) => ({
      ...lineOf(device),
      capCents: device.capCents,
      paidCents: device.paidCents,
      takenCents: device.takenCents,
      ended: device.ended,
      roundIsOpen: roundIsOpen(tables.at(tableIdOf(device))),
    })),
  };
}
