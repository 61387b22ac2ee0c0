// Numbers that need more than digits: an amount of money, or a pupil's fraction or percentage.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { moneyText } from '../../main/contract/money';
import { centsTyped } from '../controls/amount-pad';
import { Button } from '../controls/button';
import { DigitKeys } from '../controls/pin-pad';
import { Stepper } from '../controls/stepper';
import { Popup } from './parts';

const MOST_CENTS = 99_999_900;

interface KeypadProps {
  title: string;
  hint: string;
  signs: string[];
  /** What may be typed so far, and what is a whole answer. */
  partial: RegExp;
  whole: RegExp;
  onEnter: (typed: string) => void;
  onClose: () => void;
}

export function Keypad({
  title,
  hint,
  signs,
  partial,
  whole,
  onEnter,
  onClose,
}: KeypadProps): VNode {
  const [typed, setTyped] = useState('');
  const add = (key: string): void =>
    setTyped((text) => (partial.test(text + key) ? text + key : text));
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      const sign = key.replace('-', '−').replace(',', '.');
      if (signs.includes(sign)) add(sign);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const enter = (): void => {
    onClose();
    onEnter(typed);
  };
  return (
    <Popup title={title} onClose={onClose}>
      <div class="design-keypad">
        <output>{typed || <small class="muted">{hint}</small>}</output>
        <DigitKeys
          onDigit={add}
          onErase={() => setTyped((text) => text.slice(0, -1))}
          onEnter={enter}
          mayEnter={whole.test(typed)}
        />
        <div class="signs">
          {signs.map((sign) => (
            <Button key={sign} look="quiet" onPress={() => add(sign)}>
              {sign}
            </Button>
          ))}
        </div>
      </div>
    </Popup>
  );
}

interface MoneyProps {
  label: string;
  cents: number;
  onChange: (cents: number) => void;
}

/** It steps by whole units, and takes cents when it is typed. */
export function MoneyStepper({ label, cents, onChange }: MoneyProps): VNode {
  const [isTyping, setTyping] = useState(false);
  return (
    <>
      <Stepper
        {...{ label, onChange, value: cents, min: 0, max: MOST_CENTS, step: 100 }}
        show={(value) => moneyText(value)}
        onType={() => setTyping(true)}
      />
      {isTyping && (
        <Keypad
          title={label}
          hint={t`Type an amount`}
          signs={['.']}
          partial={/^\d{0,6}(\.\d{0,2})?$/}
          whole={/\d/}
          onEnter={(typed) => onChange(centsTyped(typed))}
          onClose={() => setTyping(false)}
        />
      )}
    </>
  );
}
