import { msg, plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { say } from '../../main/contract/language';
import type { Message } from '../../main/contract/language';
import type { FairState } from '../../main/contract/view';
import { view } from '../link/booth';
import { notify } from '../link/notice';
import { useSecondsLeft } from '../link/use-remaining';
import { playSound } from '../stage/sound';

export const STATE_WORDS: Record<FairState, Message> = {
  preparing: msg`Opening soon`,
  open: msg({ message: 'Open', context: 'state of the fair' }),
  paused: msg`Paused`,
  closed: msg`Closed`,
  finalised: msg`Final results`,
};

export function useFairSeconds(): number | null {
  const { fair, storageTrouble } = view();
  return useSecondsLeft(fair.remainingMs, fair.state === 'open' && !storageTrouble);
}

export function clockTime(seconds: number): string {
  const two = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

export function FairClock(): VNode {
  const { state } = view().fair;
  const seconds = useFairSeconds();
  const isRunning = state === 'open' && seconds !== null;
  return (
    <p class={`fair-clock ${isRunning && seconds <= 300 ? 'late' : ''}`} role="timer">
      {isRunning ? t`${clockTime(seconds)} left` : say(STATE_WORDS[state])}
    </p>
  );
}

/** Warns as closing time nears, and rings the bell when it comes. */
export function ClosingCalls(): null {
  const { state, settings } = view().fair;
  const seconds = useFairSeconds();
  const before = useRef({ seconds, state });
  useEffect(() => {
    const was = before.current;
    before.current = { seconds, state };
    if (state === 'closed' && was.state === 'open') {
      playSound('bell');
      notify(t`The fair has closed. Rounds under way will finish.`);
    }
    if (seconds === null || state !== 'open') return;
    const minutes = settings.warningMinutes.find(
      // A fair that was cut short has jumped past its earlier marks.
      (mark) => Math.ceil(seconds / 60) === mark && (was.seconds ?? 0) > mark * 60,
    );
    if (minutes)
      notify(
        plural(minutes, {
          one: '# minute left until the fair closes.',
          other: '# minutes left until the fair closes.',
        }),
      );
  }, [seconds, state]);
  return null;
}
