// What the room's table is doing, and the one button that moves it on.
import { msg, plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import type { RoomPhase } from '../../../main/contract/room';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { send, view } from '../../link/booth';
import { useSecondsLeft } from '../../link/use-remaining';
import { AmendButtons, NumberButton } from './room-numbers';
import type { RunningRoom } from './running-room';
import './room.css';

const PHASE_WORDS: Record<RoomPhase, Message> = {
  idle: msg`Between rounds`,
  betting: msg`Taking bets`,
  'real-spin': msg`Spin the wheel`,
  showing: msg`On the big screen`,
  choosing: msg`The room is choosing`,
  tally: msg`How the room chose`,
  result: msg`The result`,
};

export function NextButton({ progress: { phase, step } }: RunningRoom): VNode {
  const { fair, staff } = view();
  if (phase === 'real-spin') return <NumberButton />;
  const words: Partial<Record<RoomPhase, string>> = {
    idle: t`Start a round`,
    betting: t`No more bets`,
    choosing: t`Time is up`,
  };
  const whyNotStart =
    staff === 'organiser'
      ? fair.state !== 'open' && t`Open the fair first.`
      : t`The organiser starts a round.`;
  return (
    <Button
      look="gold"
      class="room-next"
      owner={String(step)}
      disabled={phase === 'showing' || (phase === 'idle' && whyNotStart)}
      onPress={() => (phase === 'idle' ? send('room-start', {}) : send('room-next', { step }))}
    >
      {words[phase] ?? t`Go on`}
    </Button>
  );
}

function headCount({ progress, running: { counts } }: RunningRoom): string {
  const { seated, playing, asked, answered } = counts;
  if (progress.phase === 'choosing') return t`Chosen: ${answered} of ${asked}`;
  if (progress.phase !== 'idle') return t`Playing: ${playing} of ${seated}`;
  return plural(seated, { one: '# player has joined', other: '# players have joined' });
}

function Ending({ last, running: { isEnding } }: RunningRoom): VNode {
  const [asked, setAsked] = useState<'last' | 'stop' | null>(null);
  const close = (): void => setAsked(null);
  return (
    <div class="row desk-actions">
      <Button
        disabled={view().fair.state !== 'open' && t`Open the fair first.`}
        onPress={() => (last ? send('room-last', { called: false }) : setAsked('last'))}
      >
        {last ? t`Not the last round` : t`Call the last round`}
      </Button>
      <Button
        disabled={isEnding && t`It closes when this round is over.`}
        onPress={() => setAsked('stop')}
      >{t`Close this table`}</Button>
      {asked === 'last' && (
        <Confirm
          title={t`Call the last round?`}
          action={t`Call it`}
          onConfirm={() => send('room-last', {})}
          onClose={close}
        >
          {t`Every phone is invited. When that round is over, the fair closes.`}
        </Confirm>
      )}
      {asked === 'stop' && (
        <Confirm
          title={t`Close the room's table?`}
          action={t`Close it`}
          onConfirm={() => send('room-stop', {})}
          onClose={close}
        >
          {t`A round whose bets are closed is played out first. Then everyone plays on at their own table.`}
        </Confirm>
      )}
    </div>
  );
}

function remark({ last, running }: RunningRoom): string | null {
  if (running.isEnding) return t`It closes when this round is over.`;
  if (last === 'this') return t`The fair closes after this round.`;
  return last && t`The next round is the last.`;
}

export function RoomNow(room: RunningRoom): VNode {
  const { phase, round, clock } = room.progress;
  const seconds = useSecondsLeft(clock?.remainingMs ?? null);
  const isHeld = clock === null && (phase === 'tally' || phase === 'result');
  return (
    <section class="sheet room-now">
      <h3>{phase === 'idle' ? t`The room's table` : t`Round ${round}`}</h3>
      <div class="room-state">
        <strong role="status">{say(PHASE_WORDS[phase])}</strong>
        <p class="desk-countdown" role="timer">
          {isHeld ? <small>{t`Held until you go on`}</small> : seconds}
        </p>
        <p class="lead">{headCount(room)}</p>
        <p class="desk-winner">{remark(room)}</p>
      </div>
      <NextButton {...room} />
      <AmendButtons {...room} />
      {view().staff === 'organiser' && <Ending {...room} />}
    </section>
  );
}
