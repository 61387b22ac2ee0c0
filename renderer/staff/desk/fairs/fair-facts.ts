import type { FairSummary } from '../../../../main/contract/commands/fairs';
import { counted, dayOf } from '../words';

/** What tells a fair from another of the same name. */
export function factsOf({ createdAt, players, rounds }: FairSummary): string {
  return `${dayOf(createdAt)} · ${counted(players, 'player')} · ${counted(rounds, 'round')}`;
}
