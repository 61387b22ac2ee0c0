import type { VNode } from 'preact';
import { MOST_FLOAT_CENTS } from '../../../../main/contract/commands/stalls';
import { moneyText } from '../../../../main/contract/money';
import { Stepper } from '../../../controls/stepper';
import { Row } from '../settings/rows';
import type { Words } from '../settings/rows';

interface AmountRowProps extends Words {
  cents: number;
  /** In whole units of money, like `min`. */
  step: number;
  min?: number;
  onChange: (cents: number) => unknown;
}

export function AmountRow({ label, hint, cents, step, min = 0, onChange }: AmountRowProps): VNode {
  return (
    <Row label={label} hint={hint}>
      <Stepper
        {...{ label, step, min }}
        max={MOST_FLOAT_CENTS / 100}
        value={cents / 100}
        show={(whole) => moneyText(Math.round(whole * 100))}
        onChange={(whole) => onChange(whole * 100)}
      />
    </Row>
  );
}
