import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { moneyText } from '../../../../main/contract/money';
import { percentText } from '../../../shared/format';

const EXAMPLE_BET_CENTS = 10_000;

interface HouseEdgeProps {
  /** A share of the bet, or null while it is being worked out. */
  edge: number | null;
  /** The sentence that says how much of a bet that is. */
  explain: (amount: string, bet: string) => string;
}

export function HouseEdge({ edge, explain }: HouseEdgeProps): VNode {
  const amount = moneyText(Math.abs(edge ?? 0) * EXAMPLE_BET_CENTS);
  return (
    <section class="sheet desk-figure desk-edge" role="status" aria-label={t`House edge`}>
      <p>{t`House edge`}</p> <strong>{edge === null ? '…' : percentText(edge, 2)}</strong>{' '}
      <small>
        {edge === null ? t`Working it out exactly` : explain(amount, moneyText(EXAMPLE_BET_CENTS))}
      </small>
    </section>
  );
}
