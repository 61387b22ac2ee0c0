// The stalls' own board: which team's game has made the most.
import './stall-leaders.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { STALL_COLOURS } from '../../../main/contract/games/stall-design';
import type { StallStanding } from '../../../main/contract/games/stall-results';
import { signedMoneyText } from '../../../main/contract/money';

export function StallLeaders({ board }: { board: StallStanding[] }): VNode {
  return (
    <ol class="stall-leaders" aria-label={t`The stalls' board`} tabIndex={0}>
      {board.map(({ stallId, rank, name, team, colour, profitCents }) => (
        <li key={stallId}>
          <b style={{ background: STALL_COLOURS[colour] }}>{rank}</b>
          <span class="one-line">
            <bdi>{name}</bdi> <bdi class="muted">{team}</bdi>
          </span>
          <strong class={profitCents < 0 ? 'loss' : ''}>{signedMoneyText(profitCents)}</strong>
        </li>
      ))}
    </ol>
  );
}

const MOST_ON_A_SLIDE = 6;

export function StallSlide({ board }: { board: StallStanding[] }): VNode {
  const title = t`Which stall has made the most?`;
  return (
    <section class="live-slide" aria-label={title}>
      <h2>{title}</h2>
      <StallLeaders board={board.slice(0, MOST_ON_A_SLIDE)} />
    </section>
  );
}
