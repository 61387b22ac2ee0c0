// The counting trainer in practice: the running count, a quiz on it, and the plays that it changes.
import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Departure, ShoeCount } from '../../../main/contract/games/training';
import { i18n } from '../../../main/contract/language';
import { SEAT_COUNT } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { ask, isAnimating, send, view } from '../../link/booth';
import { ACTION_WORDS } from './words';
import './trainer.css';

const MOST_GUESS = 99;
/** While the player is counting for themselves, nothing on the table gives the count away. */
const isQuizzing = signal(false);

function signed(count: number): string {
  const options = { signDisplay: 'exceptZero', maximumFractionDigits: 1 } as const;
  return count.toLocaleString(i18n.locale, options).replace('-', '−');
}

function Quiz({ running }: ShoeCount): VNode {
  const [guess, setGuess] = useState(0);
  const [isChecked, setChecked] = useState(false);
  const answer = signed(running);
  if (isChecked) {
    return (
      <p class={`lead ${guess === running ? 'gain' : 'loss'}`} role="status">
        {guess === running
          ? t`Right! The running count is ${answer}.`
          : t`Not quite. The running count is ${answer}.`}
      </p>
    );
  }
  const change = (by: number) => () =>
    setGuess(Math.max(-MOST_GUESS, Math.min(MOST_GUESS, guess + by)));
  return (
    <div class="row trainer-quiz">
      <Button repeats label={t`Less`} onPress={change(-1)}>
        −
      </Button>
      <output aria-label={t`Your count`}>{signed(guess)}</output>
      <Button repeats label={t`More`} onPress={change(1)}>
        +
      </Button>
      <Button look="gold" onPress={() => setChecked(true)}>
        {t({ message: 'Check', context: 'an answer' })}
      </Button>
    </div>
  );
}

function TrainerDialog({
  count,
  onClose,
}: {
  count: ShoeCount | null;
  onClose: () => void;
}): VNode {
  const midHand = view().table.roundIsOpen && t`Finish this hand first.`;
  const train = async (on: boolean): Promise<void> => {
    isQuizzing.value = false;
    if (await send('train', { on })) onClose();
  };
  const toggleQuiz = (): void => {
    isQuizzing.value = !isQuizzing.value;
    if (isQuizzing.value) onClose();
  };
  return (
    <Dialog title={t`Counting cards`} onClose={onClose} class="trainer">
      <p>{t`Add 1 for each 2 to 6 that you see. Take 1 off for each ten, picture or ace. A high count means that more tens and aces are left, which helps you.`}</p>
      {count && isQuizzing.value && <Quiz {...count} />}
      {count && !isQuizzing.value && (
        <p class="lead">
          {t`The running count is ${{ running: signed(count.running) }}. With ${{ cards: count.unseenCards }} cards unseen, the true count is ${{ trueCount: signed(count.trueCount) }} a deck.`}
        </p>
      )}
      <div class="row">
        {count ? (
          <>
            <Button onPress={toggleQuiz}>
              {isQuizzing.value ? t`Show the count` : t`Quiz me`}
            </Button>
            <Button disabled={midHand} onPress={() => train(false)}>{t`Stop counting`}</Button>
          </>
        ) : (
          <Button
            look="gold"
            disabled={midHand}
            onPress={() => train(true)}
          >{t`Shuffle and start`}</Button>
        )}
      </div>
    </Dialog>
  );
}

/** Says so when the cards seen make another play better than the chart's. */
function DepartureNote(): VNode | null {
  const { revision } = view().table;
  const [known, setKnown] = useState<{ revision: number; departure: Departure | null }>();
  useEffect(() => {
    let isWanted = true;
    const find = async (): Promise<void> => {
      const reply = await ask('departure', {});
      if (!isWanted) return;
      if (reply.ok) setKnown({ revision, departure: reply.result });
      else if (reply.code === 'slow-down') setTimeout(() => void find(), 200);
    };
    void find();
    return () => void (isWanted = false);
  }, [revision]);
  if (known?.revision !== revision || !known.departure) return null;
  const [best, chart] = [known.departure.best, known.departure.chart].map(
    (action) => ACTION_WORDS[action].name,
  ) as [string, string];
  return (
    <p role="status">{t`With the cards that are left, ${best} beats the chart's ${chart}.`}</p>
  );
}

export function CountingTrainer(): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const { training, seats } = view().table;
  if (!training) return null;
  const { count, question } = training;
  const shown =
    count &&
    (isQuizzing.value ? t`What is the count?` : t`Count ${{ running: signed(count.running) }}`);
  return (
    <>
      <div class={`trainer-corner ${seats[SEAT_COUNT - 1] ? 'raised' : ''}`}>
        <Button disabled={isAnimating.value} onPress={() => setOpen(true)}>
          {shown ?? t`Learn to count`}
        </Button>
        {question !== null && !isAnimating.value && <DepartureNote />}
      </div>
      {isOpen && <TrainerDialog count={count} onClose={() => setOpen(false)} />}
    </>
  );
}
