import { t } from '@lingui/core/macro';
import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button';
import type { ButtonProps } from './button';
import { Dialog } from './dialog';
import { DigitKeys } from './pin-pad';
import { Problem } from './text-entry';
import './stepper.css';

export interface Range {
  min: number;
  max: number;
  step?: number;
  /** A value in words, with its unit. */
  show: (value: number) => string;
}

interface NumberProps extends Range {
  label: string;
  onChange: (value: number) => unknown;
}

export function NumberDialog(props: NumberProps & { onClose: () => void }): VNode {
  const { label, min, max, show, onChange, onClose } = props;
  const [digits, setDigits] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const enter = (): void => {
    const value = Number(digits);
    setDigits('');
    if (value < min || value > max) return setProblem(t`Choose from ${min} to ${max}.`);
    onClose();
    onChange(value);
  };
  return (
    <Dialog title={label} onClose={onClose}>
      <div class="pin-pad">
        <output class="typed-number">{digits === '' ? '…' : show(Number(digits))}</output>
        <Problem text={problem} />
        <DigitKeys
          onDigit={(digit) => setDigits((typed) => (typed + digit).slice(0, String(max).length))}
          onErase={() => setDigits((typed) => typed.slice(0, -1))}
          onEnter={enter}
          mayEnter={digits !== ''}
        />
      </div>
    </Dialog>
  );
}

/** A whole number: step it up or down, or tap it to type another. */
export function Stepper(
  props: NumberProps & {
    value: number;
    disabled?: ButtonProps['disabled'];
    /** Opens something else in place of the number pad. */
    onType?: () => void;
  },
): VNode {
  const { label, value, min, max, step = 1, show, onChange, disabled } = props;
  const [isTyping, setTyping] = useState(false);
  const less = Math.max(min, (Math.ceil(value / step) - 1) * step);
  const more = Math.min(max, (Math.floor(value / step) + 1) * step);
  return (
    <div class="choice stepper" role="group" aria-label={label}>
      <Button
        label={t`Less`}
        repeats
        disabled={disabled || (value <= min && t`That is the least it can be.`)}
        onPress={() => onChange(less)}
      >
        <Minus size={28} />
      </Button>
      <Button
        look="quiet"
        class="stepper-value"
        disabled={disabled}
        onPress={props.onType ?? (() => setTyping(true))}
      >
        {show(value)}
      </Button>
      <Button
        label={t`More`}
        repeats
        disabled={disabled || (value >= max && t`That is the most it can be.`)}
        onPress={() => onChange(more)}
      >
        <Plus size={28} />
      </Button>
      {isTyping && <NumberDialog {...props} onClose={() => setTyping(false)} />}
    </div>
  );
}
