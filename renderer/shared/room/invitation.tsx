import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { JoinLink } from '../../../main/contract/commands/phones';
import type { Leaderboard } from '../../../main/contract/commands/running';
import { JoinCard } from '../phones/join-card';
import { PublicLeaders } from '../standings/leaders';

interface InvitationProps {
  link: JoinLink | null;
  board: Leaderboard | null;
  count: number;
}

/** For whatever room a game has to spare: the way in for phones, or else the leaders. */
export function Invitation({ link, board, count }: InvitationProps): VNode {
  if (link) return <JoinCard link={link} />;
  return (
    <section class="panel">
      <h2>{t`Leaders`}</h2>
      <PublicLeaders board={board} count={count} />
    </section>
  );
}
