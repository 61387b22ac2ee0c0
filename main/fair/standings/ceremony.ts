// The prize-giving, as the journal tells it. Places are revealed from the last to the first.
import type { Ceremony } from '../../contract/commands/running';
import type { Standing } from '../../contract/results';
import type { Store } from '../../storage/store';
import { raffleIsOn } from '../charity/raffle';
import type { FairRecord } from '../fair-record';
import { latestSeq } from '../journal';

export interface CeremonyProgress {
  /** Whether it is on the screens now. */
  isOn: boolean;
  /** How many places it showed last. */
  shown: number;
  /** The most places that it has ever shown. */
  mostShown: number;
}

/** Null unless a ceremony has begun since the results were made final. */
export function ceremonyProgress(store: Store, fair: FairRecord): CeremonyProgress | null {
  if (fair.state !== 'finalised') return null;
  const steps = store
    .all<{ shown: number | null }>(
      "SELECT detail ->> 'shown' AS shown FROM journal WHERE kind = 'ceremony' AND seq > ? ORDER BY seq",
      latestSeq(store, 'state'),
    )
    .map(({ shown }) => shown);
  if (steps.length === 0) return null;
  const counts = steps.filter((shown) => shown !== null);
  return {
    isOn: steps.at(-1) !== null,
    shown: counts.at(-1) ?? 0,
    mostShown: Math.max(0, ...counts),
  };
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
