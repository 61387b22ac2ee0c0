// The projector's screen: the leaders and the countdown, taking turns with the lesson's slides,
// and at the end the prize-giving. It only shows, and takes no touch.
import { plural, t } from '@lingui/core/macro';
import { Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BiggestWin } from '../../main/contract/commands/running';
import { say } from '../../main/contract/language';
import { signedMoneyText } from '../../main/contract/money';
import { Name } from '../controls/name';
import { view } from '../link/booth';
import { useQuery } from '../link/use-query';
import { useBackdrop } from '../shared/backdrop';
import { Cause, Logo, Sponsors } from '../shared/charity/appeal';
import { RaffleOverlay } from '../shared/charity/raffle-stage';
import { clockTime, STATE_WORDS, useFairSeconds } from '../shared/fair-clock';
import { useLiveSlides } from '../shared/lesson/live';
import { ProjectedSlide, useProjectedSlide } from '../shared/lesson/slide-show';
import { JoinCard, useJoinLink } from '../shared/phones/join-card';
import { RoomStage } from '../shared/room/room-stage';
import { CeremonyStage } from '../shared/standings/ceremony-stage';
import { PublicLeaders } from '../shared/standings/leaders';
import { MomentCard, useMoment } from '../shared/standings/moment-card';
import './board-window.css';

const LEADERS = 8;
const REFRESH_MS = 1000;
/** The ceremony should keep step with the desk. */
const FINAL_REFRESH_MS = 300;
const LEADERS_MS = 24_000;
const SLIDE_MS = 12_000;
const LATE_SECONDS = 300;
const LAST_SECONDS = 60;

function Countdown(): VNode {
  const { state } = view().fair;
  const seconds = useFairSeconds();
  if (seconds === null || (state !== 'open' && state !== 'paused')) {
    return (
      <p class="board-clock" role="timer">
        <span>{say(STATE_WORDS[state])}</span>
      </p>
    );
  }
  return (
    <p class={`board-clock ${seconds <= LATE_SECONDS ? 'loss' : ''}`} role="timer">
      <strong>{clockTime(seconds)}</strong>{' '}
      <small>
        {state === 'open' ? t({ message: 'left', context: 'beside a countdown' }) : t`Paused`}
      </small>
    </p>
  );
}

/** The slide whose turn it is, or null while it is the leaders'. */
function useSlide(isAllowed: boolean): VNode | null {
  const slides = useLiveSlides();
  const [turn, setTurn] = useState(0);
  const slide = isAllowed && turn % 2 === 1 ? (slides[(turn >> 1) % slides.length] ?? null) : null;
  useEffect(() => {
    const timer = setTimeout(() => setTurn(turn + 1), turn % 2 === 1 ? SLIDE_MS : LEADERS_MS);
    return () => clearTimeout(timer);
  }, [turn]);
  return slide;
}

function LastMinute({ seconds }: { seconds: number }): VNode {
  return (
    <aside class="panel last-minute" aria-label={t`Last minute`}>
      <h2>{t`Last minute`}</h2>
      <p style={{ '--left': seconds / LAST_SECONDS }}>
        <strong key={seconds <= 10 && seconds}>{seconds}</strong>
      </p>
      <p class="muted">{t`Rounds under way will finish.`}</p>
    </aside>
  );
}

function RecordLine({ win }: { win: BiggestWin }): VNode {
  return (
    <span class="board-record">
      <Sparkles size={30} /> {t`Biggest win so far`} <Name name={win.name} />{' '}
      <strong>{signedMoneyText(win.cents)}</strong>
    </span>
  );
}

function Standings(): VNode {
  useBackdrop();
  const { name, rehearsal, state, settings } = view().fair;
  const isFinal = state === 'finalised';
  const everyMs = isFinal ? FINAL_REFRESH_MS : REFRESH_MS;
  const board = useQuery('leaderboard', { count: LEADERS, forRoom: true }, { everyMs });
  const seconds = useFairSeconds();
  const isLastMinute = state === 'open' && seconds !== null && seconds <= LAST_SECONDS;
  const slide = useSlide(!isFinal && !isLastMinute);
  const moment = useMoment(board, isFinal);
  const link = useJoinLink();
  if (board?.ceremony) {
    return (
      <main class="fill">
        <CeremonyStage ceremony={board.ceremony} />
      </main>
    );
  }
  const prizes = plural(settings.prizeCount, {
    1: 'The largest balance wins',
    other: 'The top # win',
  });
  const isEmpty = board?.playerCount === 0 && !board.sealed;
  return (
    <main class="fill board">
      <header>
        <Logo />
        <div>
          <h1 class={name.length > 22 ? 'long' : ''}>{name}</h1>
          <p>
            {rehearsal && <span class="rehearsal">{t`Rehearsal`}</span>}{' '}
            {board?.className && (
              <>
                <bdi>{board.className}</bdi> ·{' '}
              </>
            )}
            {prizes} · {t`Play money only`}
          </p>
        </div>
        <Countdown />
      </header>
      {link && isEmpty && !isLastMinute ? (
        <JoinCard link={link} />
      ) : (
        <>
          <section class="panel">
            {slide ? (
              <div class="board-slide">{slide}</div>
            ) : (
              <PublicLeaders
                board={board}
                count={LEADERS}
                news={board?.biggestWin && <RecordLine win={board.biggestWin} />}
              />
            )}
            {moment && <MomentCard moment={moment} />}
          </section>
          {isLastMinute ? <LastMinute seconds={seconds} /> : link && <JoinCard link={link} />}
        </>
      )}
      <footer>
        <Cause />
        <Sponsors />
      </footer>
    </main>
  );
}

export function BoardWindow(): VNode {
  // What is done at the booth that this display belongs to is answered there, and not pushed here.
  useQuery('view', {}, { everyMs: REFRESH_MS });
  const { room } = view();
  const slide = useProjectedSlide();
  if (slide) return <ProjectedSlide slide={slide} />;
  return (
    <>
      {room?.stage && room.progress?.phase !== 'idle' ? <RoomStage /> : <Standings />}
      <RaffleOverlay />
    </>
  );
}
