// The room's table on the big screen: a heading and a clock that read from the back of a hall, the
// game's own felt, and a rail with the leaders. It only shows, and takes no touch.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Leaderboard } from '../../../main/contract/commands/running';
import { moneyText, sumOf } from '../../../main/contract/money';
import type { RoomProgress } from '../../../main/contract/room';
import { Name } from '../../controls/name';
import { screenOf } from '../../games/list';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { useSecondsLeft } from '../../link/use-remaining';
import { hasCourtArt } from '../../pieces/card-art';
import { FairClock } from '../fair-clock';
import { useJoinLink } from '../phones/join-card';
import { MomentCard, useMoment } from '../standings/moment-card';
import { Invitation } from './invitation';
import type { ShownRoom } from './shown-room';
import { Winners } from './winners';
import '../screens.css';
import './room-stage.css';

const LEADERS = 5;
const ON_THE_RAIL = 3;
const REFRESH_MS = 1000;
const HURRY_SECONDS = 5;

function headline({ progress }: ShownRoom): string {
  if (progress.phase === 'betting') return t`Place your bets`;
  if (progress.phase === 'choosing') return t`Make your choice`;
  if (progress.phase === 'tally') return t`How the room chose`;
  if (progress.phase === 'real-spin') return t`Watch the wheel`;
  if (progress.phase !== 'idle') return t`No more bets`;
  return view().fair.state === 'open' ? t`Next round soon` : t`The table is closed`;
}

function Clock({ clock }: { clock: NonNullable<RoomProgress['clock']> }): VNode {
  const seconds = useSecondsLeft(clock.remainingMs) ?? 0;
  const left = Math.min(1, (seconds * 1000) / clock.fullMs);
  return (
    <p class={`stage-clock ${seconds <= HURRY_SECONDS ? 'hurry' : ''}`} style={{ '--left': left }}>
      <strong class={seconds > 99 ? 'long' : ''} role="timer" aria-label={t`Seconds left`}>
        {seconds}
      </strong>
    </p>
  );
}

function Crowd({ stage, counts }: ShownRoom): VNode | null {
  if (counts.playing === 0) return null;
  const amount = moneyText(stage.result?.stakedCents ?? sumOf(stage.chips, ({ cents }) => cents));
  return (
    <p class="stage-crowd">
      <b>{plural(counts.playing, { one: '# player', other: '# players' })}</b>{' '}
      <span>{t`${amount} bet`}</span>
    </p>
  );
}

function Rail({ board }: { board: Leaderboard | null }): VNode {
  const { name, rehearsal, settings } = view().fair;
  const leaders = board?.standings.slice(0, ON_THE_RAIL) ?? [];
  return (
    <footer>
      {rehearsal && <span class="rehearsal">{t`Rehearsal`}</span>}
      {leaders.every(
        ({ tied, balanceCents }) => tied && balanceCents === settings.startingCents,
      ) ? (
        <p class="one-line">{name}</p>
      ) : (
        <ol aria-label={t`In the lead`}>
          {leaders.map(({ playerId, rank, tied, name, balanceCents }) => (
            <li key={playerId}>
              <b>
                {tied && '='}
                {rank}
              </b>{' '}
              <Name name={name} /> <strong>{moneyText(balanceCents)}</strong>
            </li>
          ))}
        </ol>
      )}
      {board?.frozen && <small>{t`Board frozen`}</small>}
      <FairClock />
    </footer>
  );
}

export function RoomStage(): VNode | null {
  const { game, stage, progress, running, last } = view().room ?? {};
  const phase = progress?.phase;
  const board = useQuery(
    'leaderboard',
    { count: LEADERS, forRoom: true },
    { everyMs: REFRESH_MS, on: phase === 'result' },
  );
  const moment = useMoment(board, phase !== 'betting' && phase !== 'idle');
  const link = useJoinLink();
  const screen = game ? screenOf(game).room : undefined;
  if (!screen || !stage || !progress || !running || !hasCourtArt.value) return null;
  const room = { stage, progress, counts: running.counts };
  const isTimed = phase === 'betting' || phase === 'choosing';
  return (
    <main class={`fill big-stage ${phase}`} aria-label={t`The room's table`}>
      <screen.Table key={game} {...room}>
        <Invitation link={link} board={board} count={LEADERS} />
      </screen.Table>
      {phase === 'result' && stage.result && <Winners result={stage.result} />}
      <header>
        <h1>{screen.headline(room) ?? headline(room)}</h1>
        {last && (
          <p class="stage-last">{last === 'this' ? t`Last round` : t`One more round after this`}</p>
        )}
        {phase !== 'idle' && <Crowd {...room} />}
        {isTimed && progress.clock && <Clock clock={progress.clock} />}
        {moment && <MomentCard moment={moment} />}
      </header>
      <Rail board={board} />
    </main>
  );
}
