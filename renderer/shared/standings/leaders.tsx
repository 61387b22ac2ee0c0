// The leaderboard, as the attract screen, a table, the desk and the projector all show it.
import { plural, t } from '@lingui/core/macro';
import { Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Leaderboard } from '../../../main/contract/commands/running';
import { moneyText } from '../../../main/contract/money';
import type { Standing } from '../../../main/contract/results';
import { Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { closeOverlay } from '../overlay';
import { PrizeList, PrizesInTurn } from './prize-list';
import './leaders.css';

const REFRESH_MS = 2000;
const SLIDE = { duration: 700, easing: 'ease-in-out' };

function Leader({ standing, position }: { standing: Standing; position: number }): VNode {
  const { rank, tied, name, balanceCents, prize, contending } = standing;
  return (
    <li class={prize ? 'prize' : ''} style={{ '--position': position }}>
      <span class="rank">
        {tied && '='}
        {rank}
      </span>{' '}
      <Name name={name} /> {prize && <Trophy role="img" aria-label={t`Prize ${prize}`} />}
      {contending && <small>{t`Tie`}</small>} <strong>{moneyText(balanceCents)}</strong>
    </li>
  );
}

interface LeaderListProps {
  count: number;
  standings: Standing[] | undefined;
  /** What to say when there is nobody to show. */
  empty: ComponentChildren;
  /** The footnote. */
  children?: ComponentChildren;
}

/** Rows slide to their new places as the standings change. Size it with `font-size`. */
export function LeaderList({ count, standings, empty, children }: LeaderListProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const positions = useRef(new WeakMap<Element, number>());
  // A row that is moved in the page loses its transition, so the slide is started by hand.
  useLayoutEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    [...(list.current?.children ?? [])].forEach((row, position) => {
      const was = positions.current.get(row);
      positions.current.set(row, position);
      if (was === position) return;
      const translate = `0 calc(${was ?? position + 1} * var(--row))`;
      row.animate({ translate, opacity: was === undefined ? 0 : 1, offset: 0 }, SLIDE);
    });
  }, [standings]);
  return (
    <div class="leaders" style={{ '--count': count }}>
      {standings?.length === 0 && <div class="nobody">{empty}</div>}
      <ol aria-label={t`Leaders`} ref={list}>
        {standings?.map((standing, position) => (
          <Leader key={standing.playerId} standing={standing} position={position} />
        ))}
      </ol>
      <p class="muted footnote">{children}</p>
    </div>
  );
}

export function PublicLeaders({
  board,
  count,
  news,
}: {
  board: Leaderboard | null;
  count: number;
  /** Takes its turn in the footnote. */
  news?: ComponentChildren;
}): VNode {
  const isHidden = Boolean(board?.sealed || board?.ceremony);
  const more = board ? board.playerCount - board.standings.length : 0;
  const footnote = board?.frozen
    ? t`The board is frozen until the prizes are given.`
    : more > 0 && plural(more, { one: `and # more`, other: `and # more` });
  const ranking = !view().fair.settings.rankTopUps && t`Top-ups are left out of the ranking.`;
  return (
    <LeaderList
      count={count}
      standings={isHidden ? [] : board?.standings}
      empty={
        isHidden ? (
          t`The winners are about to be revealed!`
        ) : (
          <>
            {t`Nobody is on the board yet. Be the first!`}{' '}
            <PrizeList most={Math.floor(count / 2)} />
          </>
        )
      }
    >
      {!isHidden &&
        (board?.frozen || !board?.standings.length ? (
          footnote
        ) : (
          <PrizesInTurn others={[footnote, ranking, news]} />
        ))}
    </LeaderList>
  );
}

/** The public board, which keeps itself up to date. */
export function Leaders({ count }: { count: number }): VNode {
  const { fair, table } = view();
  const on = `${fair.state} ${table.revision}`;
  const board = useQuery('leaderboard', { count }, { everyMs: REFRESH_MS, on });
  return <PublicLeaders board={board} count={count} />;
}

export function LeadersDialog(): VNode {
  return (
    <Dialog title={t`Leaders`} class="leaders-dialog" onClose={closeOverlay}>
      <Leaders count={10} />
    </Dialog>
  );
}
