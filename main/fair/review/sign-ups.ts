// Where people signed themselves up, and who else did so there.
import type { Finding } from '../../contract/commands/contest';
import type { Standing } from '../../contract/results';
import type { Store } from '../../storage/store';
import type { Caller } from '../caller';

const PHONE = 'phone ';
const SOON_MS = 5 * 60_000;
/** Someone who signs up for one throw plays no more than this beyond the minimum. */
const FEW_ROUNDS = 3;

/** A private tab is a new browser, but it still comes from the phone's address. */
export function deviceOf({ browser, tableId }: Caller): string {
  return browser ? `${PHONE}${browser.addressHash ?? browser.idHash}` : `screen ${tableId}`;
}

const NEIGHBOURS = `
  WITH joined AS (
    SELECT id, staff_name AS name, device, rounds, at FROM transfers
    JOIN players ON players.id = transfers.player_id JOIN accounts USING (id)
    JOIN names ON names.player_id = id
    WHERE round_id IS NULL AND transfers.kind = 'grant'
      AND device = (SELECT device FROM players WHERE id = ?1))
  SELECT name, device, rounds, abs(at - (SELECT at FROM joined WHERE id = ?1)) AS apartMs
  FROM joined WHERE id <> ?1 ORDER BY id`;

/** A whole class signs up at one kiosk, so there it takes three who came at once and hardly played. */
export function sameDevice(store: Store, winner: Standing, minRounds: number): Finding[] {
  const all = store.all<{ name: string; device: string; rounds: number; apartMs: number }>(
    NEIGHBOURS,
    winner.playerId,
  );
  if (all[0]?.device.startsWith(PHONE))
    return [{ kind: 'same-phone', others: all.map(({ name }) => name) }];
  const isBrief = ({ rounds }: { rounds: number }): boolean => rounds <= minRounds + FEW_ROUNDS;
  const brief = all.filter((other) => isBrief(other) && other.apartMs <= SOON_MS);
  return !isBrief(winner) || brief.length < 2
    ? []
    : [{ kind: 'same-screen', others: brief.map(({ name }) => name) }];
}
