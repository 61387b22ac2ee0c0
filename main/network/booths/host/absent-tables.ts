import { msg } from '@lingui/core/macro';
import type { App } from '../../../app/app';
import { Refusal } from '../../../contract/refusal';
import { isRealMode } from '../../../contract/table';
import type { TableView } from '../../../contract/table';
import { systemAt } from '../../../fair/caller';
import { boothIdSchema } from '../protocol';
import { newRequest } from '../requests';

/**
 * Open rounds whose booth is away. Players' own tables time out by themselves. A dealer's has no
 * time-outs, so the host stands in: it finishes a round that the screen was dealing, and keeps one
 * with real cards for staff.
 */
export class AbsentTables {
  private awaySinceMs = new Map<string, number>();

  constructor(
    private readonly app: App,
    private readonly isConnected: (boothId: string) => boolean,
  ) {}

  look(): void {
    const nowMs = this.app.clock.steadyMs();
    const limitMs = this.app.fair.record.settings.turnSeconds * 1000;
    const dealt = this.openRounds().filter(([, { mode }]) => mode === 'screen');
    this.awaySinceMs = new Map(dealt.map(([id]) => [id, this.awaySinceMs.get(id) ?? nowMs]));
    for (const [boothId, sinceMs] of this.awaySinceMs) {
      if (nowMs - sinceMs >= limitMs) this.finish(boothId);
    }
  }

  leftForStaff(): [boothId: string, TableView][] {
    return this.openRounds().filter(([, { mode }]) => isRealMode(mode));
  }

  callOff(boothId: string): void {
    const table = new Map(this.leftForStaff()).get(boothId);
    if (!table) throw new Refusal('not-now', msg`That round is over, or its booth is back.`);
    const request = newRequest('cancel-round', { reason: 'Its booth was out of reach' });
    const caller = systemAt(boothId);
    const reply = this.app.fair.handle(caller, { ...request, revision: table.revision });
    if (!reply.ok) throw new Refusal(reply.code, reply.message);
  }

  /** From the fair's own tables, since a revoked booth's outlives its pairing. */
  private openRounds(): [boothId: string, TableView][] {
    const { fair } = this.app;
    return fair.store
      .all<{ id: string }>('SELECT booth_id AS id FROM tables')
      .filter(({ id }) => boothIdSchema.safeParse(id).success && !this.isConnected(id))
      .map(({ id }): [string, TableView] => [id, fair.tableView(id)])
      .filter(([, table]) => table.roundIsOpen);
  }

  private finish(boothId: string): void {
    const { fair } = this.app;
    for (;;) {
      const { blackjack, revision } = fair.tableView(boothId);
      if (!blackjack?.turn) return;
      const { seat, choices } = blackjack.turn;
      const action = choices.some(({ action }) => action === 'decline') ? 'decline' : 'stand';
      const request = { ...newRequest('act', { seat, action }), revision };
      if (!fair.handle(systemAt(boothId), request).ok) return;
    }
  }
}
