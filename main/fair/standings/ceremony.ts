// The prize-giving, as the journal tells it. Places are revealed from the last to the first.
import type { Ceremony } from '../../contract/commands/running';
import type { Standing } from '../../contract/results';
import type { Store } from '../../storage/store';
import { raffleIsOn } from '../charity/raffle';
import type { FairRecord } from '../fair-record';
import { latestSeq } from '../journal';
import { decidersOf } from './decisions-prize';

export interface CeremonyProgress {
  /** Whether it is on the screens now. */
  isOn: boolean;
  /** How many places it showed last. */
  shown: number;
  /** The most places that it has ever shown. */
  mostShown: number;
  /** Whether it last showed who made the best decisions, which comes before any place. */
  showedDecisions: boolean;
}

/** Null unless a ceremony has begun since the results were made final. */
export function ceremonyProgress(store: Store, fair: FairRecord): CeremonyProgress | null {
  if (fair.state !== 'finalised') return null;
  const steps = store.all<{ shown: number | null; decisions: 0 | 1 | null }>(
    `SELECT detail ->> 'shown' AS shown, detail ->> 'decisions' AS decisions
     FROM journal WHERE kind = 'ceremony' AND seq > ? ORDER BY seq`,
    latestSeq(store, 'state'),
  );
  if (steps.length === 0) return null;
  const last = steps.findLast(({ shown }) => shown !== null);
  return {
    isOn: steps.at(-1) === last,
    shown: last?.shown ?? 0,
    mostShown: Math.max(0, ...steps.map(({ shown }) => shown ?? 0)),
    showedDecisions: Boolean(last?.shown || last?.decisions),
  };
}

export function decisionsPart(
  store: Store,
  fair: FairRecord,
  progress: CeremonyProgress,
): Pick<Ceremony, 'decisions'> {
  const winners = decidersOf(store, fair, 'public_name');
  if (winners.length === 0) return {};
  return { decisions: { winners: progress.showedDecisions ? winners : null } };
}

export function ceremonyOf(standings: Standing[], shown: number): Ceremony {
  const winners = standings.filter(({ prize }) => prize !== null);
  const groups = [...Map.groupBy(winners, ({ prize }) => prize ?? 0)];
  return {
    places: groups.map(([prize, winners], index) => ({
      prize,
      winners: groups.length - index <= shown ? winners : null,
    })),
  };
}

/** A ceremony that was closed early still has winners to keep secret. */
export function hasPlacesLeft(progress: CeremonyProgress, standings: Standing[]): boolean {
  return ceremonyOf(standings, progress.mostShown).places.some(({ winners }) => !winners);
}

/** How many places an unfinished ceremony has shown. Null if there is no such ceremony. */
export function unfinishedCeremony(
  store: Store,
  fair: FairRecord,
  standings: Standing[],
): number | null {
  const progress = ceremonyProgress(store, fair);
  return progress && hasPlacesLeft(progress, standings) ? progress.shown : null;
}

/** The desk must not lock itself during a speech, which would take the podium off its screen. */
const SPEECH_MINUTES = 60;

export function deskLockMinutesNow(store: Store, fair: FairRecord): number {
  const isOnStage = ceremonyProgress(store, fair)?.isOn || raffleIsOn(store);
  return isOnStage ? SPEECH_MINUTES : fair.settings.deskLockMinutes;
}
