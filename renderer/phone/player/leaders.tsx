import './leaders.css';
import { t } from '@lingui/core/macro';
import { Award, Snowflake, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PhoneBoard } from '../../../main/contract/commands/phones';
import type { Ceremony } from '../../../main/contract/commands/running';
import { moneyText } from '../../../main/contract/money';
import type { Standing } from '../../../main/contract/results';
import { Name } from '../../controls/name';
import { decisionsText, namedPrize, prizeName } from '../../../main/contract/prizes';
import { view } from '../../link/booth';
import { PrizeList } from '../../shared/standings/prize-list';
import { playSound } from '../../stage/sound';
import { phone } from '../link/session';
import { Sheet } from '../parts/sheet';
import { standingInWords, useBoard } from './standing';

export const BOARD_REFRESH_MS = 5000;
const SHEET_COUNT = 50;

function Line({ standing }: { standing: Standing }): VNode {
  const { playerId, rank, tied, name, balanceCents, prize } = standing;
  const isOwn = playerId === phone().playerId;
  return (
    <li class={`standing ${prize ? 'prize' : ''}`} aria-current={isOwn}>
      <span class="rank">{tied ? `=${rank}` : rank}</span> <Name name={name} />{' '}
      {isOwn && <small>{t`You`}</small>}{' '}
      {prize && <Trophy role="img" aria-label={prizeName(prize)} />}{' '}
      <strong>{moneyText(balanceCents)}</strong>
    </li>
  );
}

function Prizes({ places, decisions }: Ceremony): VNode {
  const { settings } = view().fair;
  return (
    <ol class="prizes" aria-live="polite">
      {places.map(({ prize, winners }) => (
        <li key={`${prize} ${winners !== null}`} class={winners ? 'revealed' : ''}>
          {prize === 1 ? <Trophy /> : <Award />}
          <h3>{prizeName(prize)}</h3>
          <p dir="auto">{namedPrize(settings, prize)}</p>
          {winners?.map(({ playerId, name }) => <Name key={playerId} name={name} />) ?? (
            <span class="muted">{t`Not yet revealed`}</span>
          )}
          {winners?.[0] && <strong>{moneyText(winners[0].balanceCents)}</strong>}
          {winners?.some(({ playerId }) => playerId === phone().playerId) && (
            <p class="tag win">{t`That is you!`}</p>
          )}
        </li>
      ))}
      {decisions?.winners && (
        <li class="revealed">
          <Award />
          <h3>{t`Best decisions`}</h3>
          <p dir="auto">{settings.decisionsPrizeName}</p>
          {decisions.winners.map(({ playerId, name }) => (
            <Name key={playerId} name={name} />
          ))}
          {decisions.winners[0] && <strong>{decisionsText(decisions.winners[0])}</strong>}
        </li>
      )}
    </ol>
  );
}

/** One's own line stays in view, however far down it is. */
export function Board({ board }: { board: PhoneBoard }): VNode {
  const { standings, own, frozen, sealed, ceremony } = board;
  if (ceremony) return <Prizes {...ceremony} />;
  if (sealed) return <p class="lead">{t`The winners are about to be revealed!`}</p>;
  const isListed = standings.some(({ playerId }) => playerId === own?.playerId);
  return (
    <>
      {frozen && (
        <p class="frozen">
          <Snowflake /> {t`The board is frozen until the prizes are given.`}
        </p>
      )}
      {standings.length === 0 && (
        <p class="muted">{t`Nobody is on the board yet. Be the first!`}</p>
      )}
      <ol class="standings" aria-label={t`Leaders`}>
        {[...standings, ...(own && !isListed ? [own] : [])].map((standing) => (
          <Line key={standing.playerId} standing={standing} />
        ))}
      </ol>
      <PrizeList />
    </>
  );
}

export function LeadersSheet(): VNode {
  const board = useBoard(SHEET_COUNT, BOARD_REFRESH_MS);
  const places = board?.ceremony?.places;
  const isComplete = places?.every(({ winners }) => winners);
  const revealed = places?.filter(({ winners }) => winners).length;
  useEffect(() => {
    if (revealed) playSound(isComplete ? 'fanfare' : 'win');
  }, [revealed]);
  const title = !places ? t`Leaders` : isComplete ? t`Congratulations!` : t`And the winners are…`;
  return (
    <Sheet title={title} isTall>
      {board?.own && !board.sealed && <p class="own-standing">{standingInWords(board)}</p>}
      {board && <Board board={board} />}
    </Sheet>
  );
}
