import type { VNode } from 'preact';
import { moneyText } from '../../../../main/contract/money';

/** `edge` is a share of the bet, or null while it is being worked out. */
export function HouseEdge({ edge, when }: { edge: number | null; when: string }): VNode {
  const size = Math.abs(edge ?? 0);
  const isPlayers = edge !== null && edge < 0;
  const meaning = `Players ${isPlayers ? 'win' : 'lose'} ${moneyText(size * 10_000)} of each $100 bet`;
  return (
    <section class="sheet desk-figure desk-edge" role="status" aria-label="House edge">
      <p>House edge</p>{' '}
      <strong>{edge === null ? '…' : `${isPlayers ? '−' : ''}${(size * 100).toFixed(2)}%`}</strong>{' '}
      <small>{edge === null ? 'Working it out exactly' : `${meaning}, on average, ${when}`}</small>
    </section>
  );
}
