// The buttons that say how a quick round went, at the table or afterwards.
import { plural, msg, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import type { RoundChange } from '../../../../main/contract/commands/dealer';
import type { BlackjackRules } from '../../../../main/contract/games/blackjack';
import { DEALER_RESULTS, QUICK_OUTCOMES } from '../../../../main/contract/games/real-round';
import type {
  DealerResult,
  QuickHandView,
  QuickOutcome,
  QuickSeatView,
} from '../../../../main/contract/games/real-round';
import { say } from '../../../../main/contract/language';
import type { Message } from '../../../../main/contract/language';
import { moneyText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { Name } from '../../../controls/name';
import { send } from '../../../link/booth';

export type QuickMark = Extract<RoundChange, { type: 'mark-hand' | 'mark-seat' | 'mark-dealer' }>;
type OnMark = (mark: QuickMark) => unknown;

/** For the round that is open on this table. */
export function sendMark({ type, ...input }: QuickMark): Promise<unknown> {
  return send(type, input);
}

const MARK_WORDS: Record<QuickOutcome, Message> = {
  win: msg`Win`,
  lose: msg`Lose`,
  push: msg`Push`,
  blackjack: msg`Blackjack`,
  surrender: msg`Surrender`,
};

const DEALER_WORDS: Record<DealerResult, [name: Message, meaning: Message]> = {
  bust: [msg`Dealer bust`, msg`Unmarked hands win`],
  blackjack: [msg`Dealer blackjack`, msg`Unmarked hands lose`],
};

interface HandProps {
  seat: number;
  index: number;
  hand: QuickHandView;
  onMark: OnMark;
}

function Marks(props: HandProps & { marks: readonly QuickOutcome[] }): VNode {
  const { seat, index, hand, marks, onMark } = props;
  return (
    <div class={`quick-marks ${hand.result ? '' : 'unmarked'}`}>
      {marks.map((mark) => (
        <Button
          key={mark}
          class={`mark-${mark}`}
          pressed={(hand.mark ?? hand.result?.outcome) === mark}
          disabled={
            !hand.mayMark.includes(mark) &&
            t`The hand's double or the dealer's result rules that out. Tap that again to undo it.`
          }
          onPress={() => onMark({ type: 'mark-hand', seat, hand: index, mark })}
        >
          {say(MARK_WORDS[mark])}
        </Button>
      ))}
    </div>
  );
}

function DoubleButton({ seat, index, hand, onMark }: HandProps): VNode {
  return (
    <Button
      look="quiet"
      pressed={hand.doubled}
      disabled={!hand.mayDouble && t`These rules allow no double after a split.`}
      onPress={() => onMark({ type: 'mark-hand', seat, hand: index, doubled: !hand.doubled })}
    >
      {t({ message: 'Double', context: 'on a narrow button' })}
    </Button>
  );
}

function SplitHand(props: HandProps): VNode {
  const name = t`Hand ${{ number: props.index + 1 }}`;
  return (
    <div class="quick-hand" role="group" aria-label={name}>
      <p>
        {name} · {moneyText(props.hand.stakeCents)}
      </p>
      <DoubleButton {...props} />
      <Marks {...props} marks={['win', 'lose', 'push']} />
    </div>
  );
}

interface SeatMarksProps {
  name: string;
  marked: QuickSeatView;
  rules: BlackjackRules;
  onMark: OnMark;
  /** Shown under the name. */
  children?: ComponentChildren;
}

export function SeatMarks({ name, marked, rules, onMark, children }: SeatMarksProps): VNode {
  const { seat, hands, insuranceCents } = marked;
  const only = hands.length === 1 && hands[0] && { seat, index: 0, hand: hands[0], onMark };
  const marks = QUICK_OUTCOMES.filter((mark) => mark !== 'surrender' || rules.surrender !== 'none');
  const mostHands = rules.maxSplitHands;
  const setHands = (handCount: number) => () => onMark({ type: 'mark-seat', seat, handCount });
  return (
    <div class="quick-seat" role="group" aria-label={t`Result for ${name}`}>
      <Name name={name} />
      {children}
      {only ? (
        <Marks {...only} marks={marks} />
      ) : (
        <div class="quick-hands scrolls">
          {hands.map((hand, index) => (
            <SplitHand key={index} {...{ seat, index, hand, onMark }} />
          ))}
        </div>
      )}
      <div class="quick-extras">
        {only ? (
          <DoubleButton {...only} />
        ) : (
          <Button look="quiet" onPress={setHands(hands.length - 1)}>{t`Undo split`}</Button>
        )}
        <Button
          look="quiet"
          disabled={
            !marked.maySplit &&
            plural(mostHands, {
              one: 'These rules allow only one hand.',
              other: 'These rules allow up to # hands.',
            })
          }
          onPress={setHands(hands.length + 1)}
        >{t`Split`}</Button>
        <Button
          look="quiet"
          pressed={insuranceCents > 0}
          disabled={!rules.insurance && t`These rules have no insurance.`}
          onPress={() => onMark({ type: 'mark-seat', seat, insured: insuranceCents === 0 })}
        >
          {t({ message: 'Insure', context: 'on a narrow button' })}
        </Button>
      </div>
    </div>
  );
}

export function DealerResults(props: { dealer: DealerResult | null; onMark: OnMark }): VNode {
  const { dealer, onMark } = props;
  return (
    <>
      {DEALER_RESULTS.map((result) => (
        <Button
          key={result}
          class="dealer-result"
          pressed={dealer === result}
          detail={dealer === result ? t`Tap again to undo` : say(DEALER_WORDS[result][1])}
          onPress={() => onMark({ type: 'mark-dealer', result: dealer === result ? null : result })}
        >
          {say(DEALER_WORDS[result][0])}
        </Button>
      ))}
    </>
  );
}
