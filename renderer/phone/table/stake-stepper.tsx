import { t } from '@lingui/core/macro';
import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { moneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';

interface StakeStepperProps {
  cents: number;
  costCents: number;
  maxCents: number;
  disabled?: boolean;
  onChange: (cents: number) => void;
}

/** A stake at a stall, which is a multiple of its cost. */
export function StakeStepper({
  cents,
  costCents,
  maxCents,
  disabled,
  onChange,
}: StakeStepperProps): VNode {
  const [amount, times] = [moneyText(cents), cents / costCents];
  return (
    <div class="row" role="group" aria-label={t`Stake`}>
      <Button
        look="quiet"
        label={t`Less`}
        repeats
        disabled={disabled || (cents <= costCents && t`That is the least it can be.`)}
        onPress={() => onChange(cents - costCents)}
      >
        <Minus />
      </Button>
      <output class="two-lines">
        <b>{t`Stake ${amount}`}</b>{' '}
        <small>{times > 1 ? t`Prizes × ${times}` : t`Prizes as listed`}</small>
      </output>
      <Button
        look="quiet"
        label={t`More`}
        repeats
        disabled={disabled || (cents >= maxCents && t`That is the most it can be.`)}
        onPress={() => onChange(cents + costCents)}
      >
        <Plus />
      </Button>
    </div>
  );
}
