// Each phone and each dealer's device has a table, named after the hash of its token.

const OWN_TABLE_PREFIX = 'phone:';

export const ownTableId = (tokenHash: string): string => OWN_TABLE_PREFIX + tokenHash;
export const deviceTableId = (tokenHash: string): string => `device:${tokenHash}`;

/** A table of one's own has one seat, and neither clocks nor a lock. */
export function isOwnTable(tableId: string): boolean {
  return tableId.startsWith(OWN_TABLE_PREFIX);
}

/** The same of `booth_id`, in a form that an index can answer. */
export const IS_OWN_TABLE_SQL = "(booth_id >= 'phone:' AND booth_id < 'phone;')";

/** All the others, found without going past each phone's. */
export const SELECT_SHARED_TABLE_IDS = `
  SELECT booth_id AS id FROM tables WHERE booth_id < 'phone:'
  UNION ALL SELECT booth_id FROM tables WHERE booth_id >= 'phone;'`;
