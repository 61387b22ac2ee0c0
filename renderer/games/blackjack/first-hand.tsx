// One short hand in pictures, for someone who has never played. It is the best play, and comes out
// the same, under every set of rules.
import './first-hand.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { CardName } from '../../../main/contract/games/cards';
import { moneyText } from '../../../main/contract/money';
import { CardFan } from './card-fan';
import { ACTION_WORDS } from './words';

export interface FirstHandStep {
  title: string;
  words: string;
  dealer: CardName[];
  dealerPoints: number;
  own: CardName[];
  ownPoints: number;
  /** The choice that leads to the next step. */
  choice?: 'hit' | 'stand';
}

export function firstHandSteps(): FirstHandStep[] {
  const bet = moneyText(500);
  const showing = { dealer: ['8c'] as CardName[], dealerPoints: 8 };
  const made = { own: ['Kh', '3s', '7d'] as CardName[], ownPoints: 20 };
  return [
    {
      title: t`Get closer to 21 than the dealer`,
      words: t`Picture cards count 10, and an ace 1 or 11. You have 13, so Hit to take a card.`,
      ...showing,
      own: ['Kh', '3s'],
      ownPoints: 13,
      choice: 'hit',
    },
    {
      title: t`But never go over 21`,
      words: t`Over 21 is bust, and you lose at once. You have 20, so Stand to keep it.`,
      ...showing,
      ...made,
      choice: 'stand',
    },
    {
      title: t`Then the dealer draws to 17`,
      words: t`Your 20 beats 18, so a ${bet} bet wins ${bet}. Most players lose a little over time.`,
      dealer: ['8c', 'Qs'],
      dealerPoints: 18,
      ...made,
    },
  ];
}

/** Size it with `font-size`. */
export function FirstHandPanel({ step }: { step: FirstHandStep }): VNode {
  const { title, words, dealer, dealerPoints, own, ownPoints } = step;
  return (
    <section class="first-hand-panel">
      <h3>{title}</h3>
      <div class="first-hand-felt">
        <CardFan cards={dealer} holeIsDown={dealer.length === 1} />
        <p class="tag">{t`Dealer: ${{ points: dealerPoints }}`}</p>
        <CardFan cards={own} />
        <p class={`tag ${step.choice ? 'lit' : 'win'}`}>{t`You: ${{ points: ownPoints }}`}</p>
      </div>
      <p>{words}</p>
    </section>
  );
}

/** The whole hand side by side, for the kiosk. */
export function FirstHandStrip(): VNode {
  return (
    <div class="first-hand-strip">
      {firstHandSteps().map((step) => (
        <div key={step.title}>
          <FirstHandPanel step={step} />
          {step.choice && (
            <p class="first-hand-choice" aria-hidden="true">
              {ACTION_WORDS[step.choice].name}
            </p>
          )}
        </div>
      ))}
    </div>
  );
}
