import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { i18n } from '../../main/contract/language';
import { moneyAffixes, moneyText } from '../../main/contract/money';
import { Button } from './button';
import { DigitKeys } from './pin-pad';
import './amount-pad.css';

const AMOUNT = /^\d{0,6}(\.\d{0,2})?$/;

/** `7.5` is 750 cents. */
export function centsTyped(typed: string): number {
  const [whole = '', fraction = ''] = typed.split('.');
  return Number(whole) * 100 + Number(fraction.padEnd(2, '0'));
}

export function typedFor(cents: number): string {
  return (cents / 100).toFixed(cents % 100 === 0 ? 0 : 2);
}

function decimalMark(): string {
  return (0.5).toLocaleString(i18n.locale).charAt(1);
}

interface AmountPadProps {
  /** The amount as typed so far, such as `7.5`, with a point in every language. */
  typed: string;
  /** For money that is not the fair's play money. */
  write?: typeof moneyText;
  onChange: (typed: string) => void;
}

/** An amount that was filled in for the user is replaced by their first key, not added to. */
export function AmountPad({ typed, onChange, write = moneyText }: AmountPadProps): VNode {
  const pad = useRef<HTMLDivElement>(null);
  const own = useRef('');
  const change = (text: string): void => {
    if (AMOUNT.test(text)) onChange((own.current = text));
  };
  const add = (key: string): void => {
    const text = (own.current === typed ? typed : '') + key;
    change(text.replace(/^0(?=\d)/, '').replace(/^\./, '0.'));
  };
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if ((key === '.' || key === ',') && !pad.current?.closest('[inert]')) add('.');
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return (
    <div class="amount-pad" ref={pad}>
      <output aria-label={t`Amount`}>
        {moneyAffixes(write).join(typed.replace('.', decimalMark()) || '0')}
      </output>
      <DigitKeys onDigit={add} onErase={() => change(typed.slice(0, -1))} />
      <Button look="quiet" class="point" label={t`Decimal point`} onPress={() => add('.')}>
        {decimalMark()}
      </Button>
    </div>
  );
}
