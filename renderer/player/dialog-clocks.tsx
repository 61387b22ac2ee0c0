// No clock runs unseen behind a dialog: main holds it for a while, and after that it is shown here.
import { t } from '@lingui/core/macro';
import './dialog-clocks.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { COVER_REPORT_MS } from '../../main/contract/table';
import type { Countdown, TableView } from '../../main/contract/table';
import { Button } from '../controls/button';
import { openDialogCount } from '../controls/dialog';
import { ask, isAnimating, send, view } from '../link/booth';
import { useSecondsLeft } from '../link/use-remaining';

/** Whether the shown countdowns allow for the open dialog. */
const isReported = signal(false);

function useCoverReports(isCovered: boolean): void {
  useEffect(() => {
    if (!isCovered) return undefined;
    let isCurrent = true;
    const report = async (covered: boolean): Promise<void> => {
      await Promise.all([ask('cover-table', { covered }), ask('view', {})]);
      if (isCurrent) isReported.value = true;
    };
    void report(true);
    const timer = setInterval(() => void report(true), COVER_REPORT_MS);
    return () => {
      isCurrent = isReported.value = false;
      clearInterval(timer);
      void report(false);
    };
  }, [isCovered]);
}

function warningOf(table: TableView, { kind, seat, playerId }: Countdown, seconds: number): string {
  const player =
    seat === null ? table.waiting.find((each) => each.playerId === playerId) : table.seats[seat];
  const name = player?.name ?? '';
  switch (kind) {
    case 'betting':
      return t`The next round starts in ${seconds}.`;
    case 'turn':
      return t`${name} stands in ${seconds}. Close this window to play.`;
    case 'away':
      return t`${name} will be signed out in ${seconds}. Still here? Tap.`;
    case 'lock':
      return t`${name}'s seat locks in ${seconds}. Still here? Tap.`;
    case 'called':
      return t`The seat kept for ${name} goes to the next in line in ${seconds}.`;
  }
}

/** The clock with the least time left, of those that are running. */
function Warning({ table }: { table: TableView }): VNode | null {
  const [soonest] = table.countdowns
    .filter(({ heldMs = 0 }) => heldMs < COVER_REPORT_MS)
    .filter(({ kind, remainingMs, showFromMs }) => kind !== 'lock' || remainingMs <= showFromMs)
    .sort((a, b) => a.remainingMs - b.remainingMs);
  const seconds = useSecondsLeft(soonest?.remainingMs ?? null);
  if (!soonest || seconds === null || isAnimating.value) return null;
  const { kind, seat } = soonest;
  const words = warningOf(table, soonest, seconds);
  if (seat === null || kind === 'turn') return <p class="clock-warning">{words}</p>;
  return (
    <Button look="bare" class="clock-warning" onPress={() => send('still-here', { seat })}>
      {words}
    </Button>
  );
}

export function DialogClocks(): VNode {
  const { table, staff } = view();
  const isInUse = table.seats.some(Boolean) || table.waiting.length > 0;
  useCoverReports(openDialogCount.value > 0 && table.mode === 'self' && !staff && isInUse);
  return <div data-over-dialogs>{isReported.value && <Warning table={table} />}</div>;
}
