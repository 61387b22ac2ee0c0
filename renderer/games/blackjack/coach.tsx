import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Hint } from '../../../main/contract/games/coach';
import { moneyText } from '../../../main/contract/money';
import { sayAll } from '../../../main/contract/refusal';
import type { TableEvent } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { isAnimating, send, view } from '../../link/booth';
import { ChartDialog } from './chart-dialog';
import { ACTION_WORDS } from './words';

const askedHint = signal<{ hint: Hint; revision: number } | null>(null);
const lastVerdict = signal<Extract<TableEvent, { type: 'verdict' }> | null>(null);

export function noteForCoach(event: TableEvent): void {
  if (event.type === 'verdict') lastVerdict.value = event;
  else if (event.type === 'round-start') lastVerdict.value = null;
}

export async function askForHint(): Promise<void> {
  const { revision } = view().table;
  const reply = await send('hint', {});
  if (reply) askedHint.value = { hint: reply.result, revision };
}

/** The hint, for as long as the choice that it is about is still to be made. */
export function currentHint(): Hint | null {
  const asked = askedHint.value;
  return asked?.revision === view().table.revision && !isAnimating.value ? asked.hint : null;
}

function VerdictBubble(): VNode | null {
  const event = lastVerdict.value;
  if (!event || view().table.seats[event.seat]?.playerId !== null) return null;
  const { chosen, best, cost } = event.verdict;
  const [choice, better] = [ACTION_WORDS[chosen].name, ACTION_WORDS[best].name];
  const price = moneyText(event.costCents);
  const advice =
    event.costCents < 0.5
      ? t`${better} was best. On average, that choice costs under ${{ cost: moneyText(1) }}.`
      : t`${better} was best. On average, that choice costs ${price}.`;
  return (
    <div class="bubble coach" role="status">
      <p>
        <strong class={cost > 0 ? 'loss' : 'gain'}>
          {cost > 0 ? t`${choice} was a mistake.` : t`${choice} was the best play.`}
        </strong>{' '}
        {cost > 0 && advice}
      </p>
    </div>
  );
}

/** The hint if one was asked for, else what the coach made of the last practice choice. */
export function CoachBubble(): VNode {
  const [showsChart, setShowsChart] = useState(false);
  const hint = currentHint();
  if (!hint) {
    if (showsChart) setShowsChart(false);
    return <VerdictBubble />;
  }
  return (
    <>
      <div class="bubble coach" role="status">
        <p>
          <strong>{ACTION_WORDS[hint.action].name}.</strong> {sayAll(hint.words ?? hint.reason)}
        </p>
        <Button onPress={() => setShowsChart(true)}>{t`Full chart`}</Button>
      </div>
      {showsChart && <ChartDialog lit={hint.cell} onClose={() => setShowsChart(false)} />}
    </>
  );
}
