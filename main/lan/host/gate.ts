import type { Station } from '../../contract/booths';
import { refused } from '../../contract/messages';
import type { CommandType, Reply } from '../../contract/messages';
import { Refusal } from '../../contract/refusal';
import type { Venue } from '../../venue/venue';
import { isAboutThisComputer, typeOf } from '../requests';

/** All that a screen needs in order to show the fair to the room. */
const PUBLIC_READS = new Set<unknown>([
  'view',
  'touch',
  'lock',
  'leaderboard',
  'live-figures',
  'house-edge',
  'chart',
  'spots',
] satisfies CommandType[]);

function objection(station: Station, isStaffed: boolean, request: unknown): string | null {
  const type = typeOf(request);
  if (type === 'set-up' || isAboutThisComputer(request)) {
    return 'That can be done only at the computer that hosts the fair.';
  }
  if (station === 'table' || PUBLIC_READS.has(type)) return null;
  if (station === 'leaderboard') return 'This booth only shows the leaderboard.';
  return isStaffed || type === 'unlock' ? null : "That needs the dealer's PIN.";
}

/** The only way from another computer into the venue. The caller is a booth's id and no more. */
export function passRequest(
  venue: Venue,
  { boothId, station }: { boothId: string; station: Station },
  request: unknown,
): Promise<Reply> {
  const caller = { boothId };
  const reason = objection(station, venue.fair.staffAt(caller) !== null, request);
  if (reason) return Promise.resolve(refused(new Refusal('forbidden', reason)));
  return venue.handle(caller, request);
}
