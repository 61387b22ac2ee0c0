// One stall's own page, and its plays as a spreadsheet. Neither names a player.
import { stringify } from 'csv-stringify/sync';
import type { StallReport } from '../contract/games/stall-results';
import { asSpreadsheetText } from '../contract/spreadsheet-text';
import { playsOf } from '../fair/stalls/plays';
import type { StallPlay } from '../fair/stalls/plays';
import { approvedVersion, draftOf, stallById } from '../fair/stalls/stall-store';
import { expectedNetCents, StallTally } from '../games/stall/lesson/tally';
import { betAt } from '../games/stall/record';
import type { Store } from '../storage/store';

const COLUMNS = [
  ...['play', 'round', 'version', 'bet', 'result', 'prize', 'paid_in_dollars', 'paid_out_dollars'],
  ...['takings_dollars', 'expected_dollars', 'total_takings_dollars', 'running_average'],
];

export function stallReport(store: Store, stallId: number): StallReport {
  const stall = stallById(store, stallId);
  const { name, team } = approvedVersion(store, stall)?.design ?? draftOf(store, stallId);
  const tally = new StallTally();
  let round: StallPlay[] = [];
  const count = (): void => round[0] && tally.add(round[0].rules, round);
  for (const play of playsOf(store, stallId)) {
    if (play.roundId !== round[0]?.roundId) {
      count();
      round = [];
    }
    round.push(play);
  }
  count();
  const { floatCents, balanceCents } = stall;
  return { name, team, floatCents, balanceCents, ...tally.results() };
}

export function stallCsv(store: Store, stallId: number): string {
  const versions = new Map<number, number>();
  let [stakedCents, takingsCents] = [0, 0];
  const rows = Array.from(playsOf(store, stallId), (play, index) => {
    const { rules, roundId, faces, cents, paidCents, netCents, prize } = play;
    if (!versions.has(rules.versionId)) versions.set(rules.versionId, versions.size + 1);
    const { name, prizes } = betAt(rules, play.spot);
    const expected = expectedNetCents(rules, play);
    stakedCents += cents;
    takingsCents -= netCents;
    return [
      ...[index + 1, roundId, versions.get(rules.versionId), name],
      // In brackets, or a spreadsheet would read "3 4" as a date.
      faces?.map((labels) => `[${labels.join(', ')}]`).join(' '),
      prize === null ? null : prizes[prize]?.name,
      ...[cents / 100, paidCents / 100, -netCents / 100, expected && -expected / 100],
      ...[takingsCents / 100, takingsCents / stakedCents],
    ];
  });
  return stringify([COLUMNS, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    cast: { number: (value) => String(Number(value.toFixed(6))), string: asSpreadsheetText },
  });
}
