import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../../main/contract/language';
import { Button } from '../../controls/button';
import type { ReplayProps } from '../../games/game-screen';
import { staffScreenOf } from '../../games/staff-list';
import { ChangeRound } from './change-round';
import { CorrectRound, VoidRound } from './corrections';

/** The ways in which staff can put a finished round right, above its replay. */
export function RoundTools({
  story,
  playerId,
  onChanged,
}: ReplayProps & { onChanged: () => void }): VNode {
  const [task, setTask] = useState<'change' | 'correct' | 'void' | null>(null);
  const { roundId } = story;
  const seat = story.seats.find((each) => each.playerId === playerId);
  const screen = staffScreenOf(story.game);
  const change = screen.ways.find(({ mode }) => mode === story.mode)?.change;
  const onClose = (): void => {
    setTask(null);
    onChanged();
  };
  return (
    <>
      {!story.isVoid && (
        <>
          {change && (
            <Button look="gold" onPress={() => setTask('change')}>
              {say(change.action)}
            </Button>
          )}
          <Button onPress={() => setTask('correct')}>{t`Correct result`}</Button>
          <Button look="danger" onPress={() => setTask('void')}>{t`Void round`}</Button>
        </>
      )}
      {change && task === 'change' && (
        <ChangeRound {...{ roundId, screen, onClose }} reasons={change.reasons} />
      )}
      {task === 'void' && <VoidRound {...{ story, onClose }} />}
      {seat && task === 'correct' && <CorrectRound {...{ roundId, playerId, seat, onClose }} />}
    </>
  );
}
