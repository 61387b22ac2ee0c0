import { hash } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import type { App } from '../../../app/app';
import { carryOnWithFair } from '../../../app/recovery/carrying-on';
import type { RefusedByBooth, Shortfall } from '../../../contract/booths';
import { Refusal } from '../../../contract/refusal';
import { systemAt } from '../../../fair/caller';
import { stemOf } from '../../../storage/backups/backups';
import { holdsEntries, lastEntriesOf } from '../../../storage/backups/last-entries';
import { positionOf } from '../../../storage/position';
import { newRequest } from '../requests';
import { seenOf, seenSchema, shortfallOf } from '../seen';
import type { Ledger, Seen } from '../seen';
import type { Registry, Saved } from './registry';

/**
 * How this host's fair stands to what its booths have seen. Once one of them knows better, it takes
 * no booth at all until the organiser decides, or the rest would play on a second ledger.
 */
export class HostLedger {
  private known: { key: string; ledger: Ledger } | null = null;

  constructor(
    private readonly app: App,
    private readonly registry: Registry,
    private readonly onRefused: () => void,
  ) {}

  /** The same object for as long as nothing changes. */
  get now(): Ledger {
    const { store } = this.app.fair;
    const stored = positionOf(store);
    // A duplicate that was restored beside a fair is another fair, which the organiser may choose.
    const position = {
      ...stored,
      fair: hash('sha256', stored.fair + stemOf(store.file)).slice(0, 32),
    };
    this.noteGeneration(position);
    const hostGeneration = this.registry.saved.generation;
    const key = [position.fair, position.generation, position.progress, hostGeneration].join();
    if (this.known?.key !== key) {
      this.known = { key, ledger: { ...position, last: lastEntriesOf(store), hostGeneration } };
    }
    return this.known.ledger;
  }

  /** A move or a restore counts for the host even if no booth calls before its next fair. */
  noteGeneration({ generation } = positionOf(this.app.fair.store)): void {
    if (generation > this.registry.saved.generation) this.keep({ generation });
  }

  /** It lapses with a restore, and waits while another fair is current. */
  get refusal(): RefusedByBooth | null {
    const { refused } = this.registry.saved;
    if (!refused) return null;
    const { fair, generation } = this.now;
    if (refused.fair !== fair || refused.generation !== generation) return null;
    return { reason: refused.reason, boothName: refused.boothName };
  }

  /** Why a booth that calls must not play here. One of the first release says nothing of itself. */
  hear(boothName: string, sent: unknown): Shortfall | null {
    const seen = seenSchema.safeParse(sent).data;
    const reason = seen && this.shortfall(seen);
    const earlier = this.refusal;
    if (!seen || !reason) return earlier?.reason ?? null;
    const { fair, generation } = this.now;
    const highest = Math.max(seen.hostGeneration, seenOf(seen, this.now)?.generation ?? 0);
    if (!earlier || highest > (this.registry.saved.refused?.highest ?? 0)) {
      this.keep({ refused: { fair, generation, reason, boothName, highest } });
    }
    if (!earlier) {
      // It is refused unless the fair is open.
      this.app.fair.handle(systemAt(), newRequest('pause-fair', {}));
      this.onRefused();
    }
    return reason;
  }

  /** The organiser's choice that this copy counts, whatever the booths have seen elsewhere. */
  carryOn(): void {
    if (!this.refusal) throw new Refusal('not-now', msg`No booth is refusing this computer.`);
    const above = Math.max(this.registry.saved.refused?.highest ?? 0, this.now.hostGeneration);
    carryOnWithFair(this.app, above);
    this.keep({ refused: null });
  }

  private shortfall(seen: Seen): Shortfall | null {
    const ledger = this.now;
    const before = seenOf(seen, ledger);
    const reason = shortfallOf(ledger, seen);
    if (reason || !before) return reason;
    // A copy that has played on by itself may have as many entries, but they are not the same ones.
    const isSameLine = [...ledger.moves, ledger].some(
      ({ generation }) => generation === before.generation,
    );
    return isSameLine && !holdsEntries(this.app.fair.store, before.last) ? 'behind' : null;
  }

  /** It holds for this run even if the disk is full. */
  private keep(changes: Partial<Saved>): void {
    try {
      this.registry.save(changes);
    } catch (error) {
      Object.assign(this.registry.saved, changes);
      this.app.shell.logError(error);
    }
  }
}
