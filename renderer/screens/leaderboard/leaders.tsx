import './leaders.css';
import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { dollars } from '../../../main/contract/money';
import type { Standing } from '../../../main/contract/results';
import { Dialog } from '../../controls/dialog';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { closeOverlay } from '../overlay';

const REFRESH_MS = 2000;

function Leader({ standing, position }: { standing: Standing; position: number }): VNode {
  const { rank, tied, name, balanceCents, prize, contending } = standing;
  return (
    <li class={prize ? 'prize' : ''} style={{ '--position': position }}>
      <span class="rank">
        {tied && '='}
        {rank}
      </span>{' '}
      <bdi class="one-line">{name}</bdi>{' '}
      {prize && <Trophy role="img" aria-label={`Prize ${prize}`} />}
      {contending && <small>Tie</small>} <strong>{dollars(balanceCents)}</strong>
    </li>
  );
}

/** Rows slide to their new places as the standings change. Size it with `font-size`. */
export function Leaders({ count }: { count: number }): VNode {
  const { fair, table } = view();
  const board = useQuery(
    'leaderboard',
    { count },
    { everyMs: REFRESH_MS, on: `${fair.state} ${table.revision}` },
  );
  const more = board ? board.playerCount - board.standings.length : 0;
  return (
    <div class="leaders" style={{ '--count': count }}>
      {board?.playerCount === 0 && <p class="nobody">Nobody is on the board yet. Be the first!</p>}
      <ol aria-label="Leaders">
        {board?.standings.map((standing, position) => (
          <Leader key={standing.playerId} standing={standing} position={position} />
        ))}
      </ol>
      <p class="muted footnote">
        {board?.frozen
          ? 'The board is frozen until the prizes are given.'
          : more > 0 && `and ${more} more`}
      </p>
    </div>
  );
}

export function LeadersDialog(): VNode {
  return (
    <Dialog title="Leaders" class="leaders-dialog" onClose={closeOverlay}>
      <Leaders count={10} />
    </Dialog>
  );
}
