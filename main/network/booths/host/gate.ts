import type { App } from '../../../app/app';
import type { Station } from '../../../contract/booths';
import { Refusal } from '../../../contract/refusal';
import { refused } from '../../../contract/requests';
import type { CommandType, Reply } from '../../../contract/requests';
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

/** The only way from another computer into the app. The caller is a booth's id and no more. */
export function passRequest(
  app: App,
  { boothId, station }: { boothId: string; station: Station },
  request: unknown,
): Promise<Reply> {
  const caller = { boothId };
  const reason = objection(station, app.fair.staffAt(caller) !== null, request);
  if (reason) return Promise.resolve(refused(new Refusal('forbidden', reason)));
  return app.handle(caller, request);
}
