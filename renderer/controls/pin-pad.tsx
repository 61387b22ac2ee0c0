import { plural, t } from '@lingui/core/macro';
import { Check, Delete } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button';
import { Problem } from './text-entry';

interface DigitKeysProps {
  onDigit: (digit: string) => void;
  onErase: () => void;
  /** Without it, there is no OK key. */
  onEnter?: () => void;
  mayEnter?: boolean;
  /** Changes when the digits start on another number, which a double tap must not spill into. */
  owner?: number;
}

/** Digits by touch, or from a real keyboard whenever no text field wants them. */
export function DigitKeys(props: DigitKeysProps): VNode {
  const pad = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const onKey = ({ key, target }: KeyboardEvent): void => {
      if (target instanceof HTMLInputElement || pad.current?.closest('[inert]')) return;
      const { onDigit, onErase, onEnter, mayEnter } = latest.current;
      if (/^\d$/.test(key)) onDigit(key);
      else if (key === 'Backspace') onErase();
      else if (key === 'Enter' && mayEnter && !(target instanceof HTMLButtonElement)) onEnter?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const digitKey = (digit: string): VNode => (
    <Button key={digit} repeats owner={props.owner} onPress={() => props.onDigit(digit)}>
      {digit}
    </Button>
  );
  return (
    <div class="digit-keys" role="group" aria-label={t`Number pad`} ref={pad}>
      {[...'123456789'].map(digitKey)}
      <Button look="quiet" label={t`Backspace`} repeats onPress={props.onErase}>
        <Delete size={40} />
      </Button>
      {digitKey('0')}
      {props.onEnter && (
        <Button
          look="gold"
          label={t`OK`}
          disabled={!props.mayEnter && t`Type more digits first.`}
          onPress={props.onEnter}
        >
          <Check size={44} />
        </Button>
      )}
    </div>
  );
}

const LENGTHS = { player: { least: 4, most: 4 }, staff: { least: 6, most: 12 } };

/** Gives the reason if the PIN is no good. */
type OnPin = (pin: string) => Promise<string | null> | string | null;

interface PinPadProps {
  kind: keyof typeof LENGTHS;
  prompt: string;
  onPin: OnPin;
}

export function PinPad({ kind, prompt, onPin }: PinPadProps): VNode {
  const { least, most } = LENGTHS[kind];
  const pin = useRef('');
  const [length, setLength] = useState(0);
  const [problem, setProblem] = useState<string | null>(null);
  const [tries, setTries] = useState(0);
  const change = (digits: string): void => setLength((pin.current = digits).length);
  const submit = async (): Promise<void> => {
    const digits = pin.current;
    change('');
    setTries(tries + 1);
    setProblem(await onPin(digits));
  };
  const addDigit = (digit: string): void => {
    change((pin.current + digit).slice(0, most));
    if (least === most && pin.current.length === most) void submit();
  };
  return (
    <div class="pin-pad">
      <p class="lead">{prompt}</p>
      <div
        class="pin-dots"
        role="img"
        aria-label={plural(length, { one: '# digit typed', other: '# digits typed' })}
      >
        {Array.from({ length: Math.max(least, length) }, (_, index) => (
          <i key={index} class={index < length ? 'filled' : ''} />
        ))}
      </div>
      <Problem text={problem} />
      <DigitKeys
        onDigit={addDigit}
        onErase={() => change(pin.current.slice(0, -1))}
        onEnter={least === most ? undefined : () => void submit()}
        mayEnter={length >= least}
        owner={tries}
      />
    </div>
  );
}

/** Asks twice, since a mistyped new PIN would lock its owner out. */
export function NewPinPad({ kind, prompt, onPin }: PinPadProps): VNode {
  const [first, setFirst] = useState<string | null>(null);
  const take: OnPin = (pin) => {
    setFirst(first === null ? pin : null);
    if (first === null) return null;
    return pin === first ? onPin(pin) : t`Those two were not the same. Please start again.`;
  };
  return (
    <PinPad
      kind={kind}
      prompt={first === null ? prompt : t`Type the same PIN again.`}
      onPin={take}
    />
  );
}
