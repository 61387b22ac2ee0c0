// The kinds of row that the settings are made of. Each saves as soon as it is changed.
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { moneyText } from '../../../../main/contract/money';
import type { Settings } from '../../../../main/contract/settings';
import type { ButtonProps } from '../../../controls/button';
import { Choice, offOn } from '../../../controls/choice';
import { Stepper } from '../../../controls/stepper';
import type { Range } from '../../../controls/stepper';
import { send, view } from '../../../link/booth';

type KeyOf<Value> = {
  [Key in keyof Settings]: Settings[Key] extends Value ? Key : never;
}[keyof Settings];

export interface Words {
  label: string;
  hint?: string;
}

export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  await send('change-settings', { changes });
}

export function Row({ label, hint, children }: Words & { children: ComponentChildren }): VNode {
  return (
    <div class="setting">
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
      {children}
    </div>
  );
}

interface ChoiceRowProps<Value> extends Words {
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChoose: (value: Value) => unknown;
}

export function ChoiceRow<Value>({ hint, ...choice }: ChoiceRowProps<Value>): VNode {
  return (
    <Row label={choice.label} hint={hint}>
      <Choice {...choice} />
    </Row>
  );
}

export function SwitchRow({ name, ...words }: Words & { name: KeyOf<boolean> }): VNode {
  const value = view().fair.settings[name];
  return (
    <ChoiceRow<boolean>
      {...words}
      options={offOn()}
      value={value}
      onChoose={(on) => changeSettings({ [name]: on })}
    />
  );
}

interface NumberRowProps extends Words, Range {
  name: KeyOf<number | null>;
  /** How many of the stored unit make one of the shown unit. */
  scale?: number;
  disabled?: ButtonProps['disabled'];
  /** In place of saving the change at once. */
  onChange?: (changes: Partial<Settings>) => unknown;
}

export function NumberRow({
  name,
  scale = 1,
  hint,
  onChange: save = changeSettings,
  ...stepper
}: NumberRowProps): VNode {
  const value = Math.round((view().fair.settings[name] ?? 0) / scale);
  const onChange = (shown: number): unknown => save({ [name]: shown * scale });
  return (
    <Row label={stepper.label} hint={hint}>
      <Stepper {...stepper} value={value} onChange={onChange} />
    </Row>
  );
}

export const MONEY = {
  min: 1,
  max: 1_000_000,
  scale: 100,
  show: (whole: number) => moneyText(whole * 100),
};
export const SECONDS = { min: 3, max: 600, step: 5, show: (seconds: number) => t`${seconds} s` };
export const MINUTES = { min: 1, show: (minutes: number) => t`${minutes} min` };
