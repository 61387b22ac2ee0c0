import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundChange } from '../../../../main/contract/commands/dealer';
import type { Action } from '../../../../main/contract/games/blackjack';
import type {
  ChangedPayout,
  GuidedTap,
  TappedStep,
} from '../../../../main/contract/games/round-change';
import { Button } from '../../../controls/button';
import { Name } from '../../../controls/name';
import { ACTION_WORDS } from '../words';

function isCard(step: TappedStep): boolean {
  return step.endsWith('?');
}

function stepInWords(step: TappedStep): string {
  if (isCard(step)) return step === 'T?' ? '10' : step.charAt(0);
  if (step === 'natural') return t`Blackjack`;
  return step === 'no-natural' ? t`No blackjack` : ACTION_WORDS[step as Action].name;
}

interface ChangeCardsProps {
  taps: GuidedTap[];
  payouts: ChangedPayout[];
  onChange: (change: RoundChange) => unknown;
}

/** Each player's cards and calls in the order they came. Tap one, then what it should have been. */
export function ChangeCards({ taps, payouts, onChange }: ChangeCardsProps): VNode {
  const [chosenAt, setChosenAt] = useState<number | null>(null);
  const chosen = taps.find(({ at }) => at === chosenAt) ?? taps.find(({ step }) => step === null);
  const replace = (at: number, step: TappedStep): unknown => {
    setChosenAt(null);
    return onChange({ type: 'replace-step', at, step });
  };
  return (
    <>
      <div class="change-rows scrolls">
        {[{ seat: null, name: t`Dealer` }, ...payouts].map(({ seat, name }) => (
          <div key={seat} role="group" aria-label={t`Cards and calls of ${name}`}>
            <Name name={name} />
            {taps
              .filter((tap) => tap.seat === seat)
              .map(({ at, step }) => (
                <Button
                  key={at}
                  look={step && isCard(step) ? 'bare' : 'quiet'}
                  class={step && isCard(step) ? 'step-card' : ''}
                  pressed={at === chosen?.at}
                  onPress={() => setChosenAt(at)}
                >
                  {step ? stepInWords(step) : t`What came next?`}
                </Button>
              ))}
          </div>
        ))}
      </div>
      <div class="change-options" role="group" aria-label={t`What it really was`}>
        {chosen?.options.map((step) => (
          <Button
            key={step}
            look={isCard(step) ? 'bare' : 'plain'}
            class={isCard(step) ? 'step-card' : ''}
            onPress={() => replace(chosen.at, step)}
          >
            {stepInWords(step)}
          </Button>
        )) ?? <p class="lead muted">{t`Tap the card or the call that is wrong.`}</p>}
      </div>
    </>
  );
}
