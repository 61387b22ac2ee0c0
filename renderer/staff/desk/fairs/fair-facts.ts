import { plural } from '@lingui/core/macro';
import type { FairSummary } from '../../../../main/contract/commands/fairs';
import { dayText } from '../../../shared/format';

/** What tells a fair from another of the same name. */
export function factsOf({ createdAt, players, rounds }: FairSummary): string {
  return [
    dayText(createdAt),
    plural(players, { one: `# player`, other: `# players` }),
    plural(rounds, { one: `# round`, other: `# rounds` }),
  ].join(' · ');
}
