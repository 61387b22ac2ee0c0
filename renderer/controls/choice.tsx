import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Button } from './button';
import type { ButtonProps } from './button';

interface ChoiceProps<Value> {
  label: string;
  /** Each value with the words on its button. */
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChoose: (value: Value) => unknown;
  disabled?: ButtonProps['disabled'];
}

export function offOn(): [boolean, string][] {
  return [
    [false, t`Off`],
    [true, t`On`],
  ];
}

/** A row of buttons of which one is on. */
export function Choice<Value>({
  label,
  options,
  value,
  onChoose,
  disabled,
}: ChoiceProps<Value>): VNode {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([option, words]) => (
        <Button
          key={words}
          look="quiet"
          pressed={option === value}
          disabled={disabled}
          onPress={() => onChoose(option)}
        >
          {words}
        </Button>
      ))}
    </div>
  );
}
