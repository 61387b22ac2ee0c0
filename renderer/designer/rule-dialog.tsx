// One rule of a prize, built by taps and read back as a sentence.
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { needsValues, testLabels } from '../../main/contract/games/stall';
import type { CardAspect, Device, PrizeTest, TestKind } from '../../main/contract/games/stall';
import { firstTest } from '../../main/contract/games/stall-pieces';
import { deviceName, faceWords, testWords } from '../../main/contract/games/stall-words';
import { Button } from '../controls/button';
import { Choice } from '../controls/choice';
import { Stepper } from '../controls/stepper';
import { hasValues, reachOf } from './edits';
import { Popup } from './parts';

/** With more numbers than this, one is stepped to instead of being picked. */
const MOST_CHIPS = 40;

interface RuleProps {
  test: PrizeTest;
  device: Device;
  onChange: (test: PrizeTest) => void;
}

interface ChipsProps<Value> {
  label: string;
  options: [Value, string][];
  chosen: Value[];
  onChange: (chosen: Value[]) => void;
}

/** Any of them can be on, but never none. */
function Chips<Value>({ label, options, chosen, onChange }: ChipsProps<Value>): VNode {
  const toggle = (value: Value): void => {
    const next = options
      .map(([each]) => each)
      .filter((each) => chosen.includes(each) !== (each === value));
    if (next.length > 0) onChange(next);
  };
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([value, words]) => (
        <Button
          key={words}
          look="quiet"
          pressed={chosen.includes(value)}
          onPress={() => toggle(value)}
        >
          <bdi>{words}</bdi>
        </Button>
      ))}
    </div>
  );
}

function kindsFor({ test, device }: RuleProps): [TestKind, string][] {
  const kinds: [TestKind, string][] = [
    ['count', t`What comes up`],
    ['total', t`The total`],
    ['highest', t`The highest`],
    ['lowest', t`The lowest`],
    ['alike', t`Matches`],
    ['different', t`Different ones`],
    ['run', t`Numbers in a row`],
  ];
  const suits = (kind: TestKind): boolean =>
    (hasValues(device) || !needsValues(kind)) &&
    (device.count > 1 || kind === 'count' || kind === 'total');
  return kinds.filter(([kind]) => kind === test.test || suits(kind));
}

function Amount({ test, device, onChange }: RuleProps): VNode {
  const { is, min, max, ...measure } = test;
  const [least, most] = reachOf(test.test, device);
  const now = Math.min(most, Math.max(least, is?.[0] ?? min ?? max ?? least));
  const forms = {
    is: { is: [now] },
    min: { min: now },
    max: { max: now },
    range: { min: now, max: most },
  };
  const bound = min === undefined ? 'max' : 'min';
  const form = is ? 'is' : min !== undefined && max !== undefined ? 'range' : bound;
  const stepper = (
    label: string,
    value: number,
    to: (value: number) => Partial<PrizeTest>,
  ): VNode => (
    <Stepper
      {...{ label, value, min: least, max: most, show: String }}
      onChange={(next) => onChange({ ...test, ...to(next) })}
    />
  );
  const numbers =
    most - least < MOST_CHIPS && Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return (
    <>
      <h3>{test.test === 'count' ? t`How many times?` : t`What must it be?`}</h3>
      <Choice<keyof typeof forms>
        label={t`How it is compared`}
        options={[
          ['is', t`Exactly`],
          ['min', t`At least`],
          ['max', t`At most`],
          ['range', t`Between`],
        ]}
        value={form}
        onChoose={(next) => next !== form && onChange({ ...measure, ...forms[next] })}
      />
      {is && numbers && (
        <Chips
          label={t`Winning numbers`}
          options={[...new Set([...numbers, ...is])].map((number) => [number, String(number)])}
          chosen={is}
          onChange={(chosen) => onChange({ ...test, is: chosen })}
        />
      )}
      <div class="design-bounds">
        {is && !numbers && stepper(t`Exactly`, now, (value) => ({ is: [value] }))}
        {min !== undefined && stepper(t`At least`, min, (value) => ({ min: value }))}
        {max !== undefined && stepper(t`At most`, max, (value) => ({ max: value }))}
      </div>
    </>
  );
}

interface RuleDialogProps extends Omit<RuleProps, 'device'> {
  prize: string;
  devices: Device[];
  onRemove?: () => void;
  onClose: () => void;
  /** The prize's chance, as it changes. */
  children: ComponentChildren;
}

export function RuleDialog(props: RuleDialogProps): VNode {
  const { prize, test, devices, onChange, onRemove, onClose, children } = props;
  const index = test.device ?? 0;
  const device = devices[index]!;
  const rule = { test, device, onChange };
  // With one result, "You get gold" needs no number.
  const isPlain =
    device.count === 1 && test.test === 'count' && (test.min === 1 || test.is?.join() === '1');
  const chooseKind = (kind: TestKind): void => {
    if (kind === test.test) return;
    const [least, most] = reachOf(kind, device);
    const min = needsValues(kind) ? Math.ceil((least + most + 1) / 2) : most;
    onChange(kind === 'count' ? firstTest(device, index) : { test: kind, device: index, min });
  };
  const chooseAspect = (by: CardAspect): void =>
    onChange({ ...test, by, faces: test.faces && testLabels(device, by).slice(0, 1) });
  return (
    <Popup title={t`To win “${prize}”`} onClose={onClose}>
      <div class="design-felt design-sentence" role="status">
        <p>{testWords(test, devices)}</p>
        {children}
      </div>
      {devices.length > 1 && (
        <Choice
          label={t`Which piece?`}
          options={devices.map((_, at) => [at, deviceName(devices, at)] as const)}
          value={index}
          onChoose={(at) => at !== index && onChange(firstTest(devices[at]!, at))}
        />
      )}
      <h3>{t`What matters?`}</h3>
      <Choice
        label={t`What matters?`}
        options={kindsFor(rule)}
        value={test.test}
        onChoose={chooseKind}
      />
      {device.kind === 'cards' && !needsValues(test.test) && (
        <Choice<CardAspect>
          label={t`Compare cards by`}
          options={[
            ['rank', t`By rank`],
            ['suit', t`By suit`],
            ['colour', t`By colour`],
          ]}
          value={test.by ?? 'rank'}
          onChoose={(by) => by !== (test.by ?? 'rank') && chooseAspect(by)}
        />
      )}
      {test.faces && (
        <>
          <h3>{t`Which ones? Pick one or more.`}</h3>
          <Chips
            label={t`Winning results`}
            options={testLabels(device, test.by).map((label) => [label, faceWords(device, label)])}
            chosen={test.faces}
            onChange={(faces) => onChange({ ...test, faces })}
          />
        </>
      )}
      {!isPlain && <Amount {...rule} />}
      <div class="design-actions">
        {onRemove && <Button onPress={onRemove}>{t`Remove this rule`}</Button>}
        <Button look="gold" onPress={onClose}>{t`Done`}</Button>
      </div>
    </Popup>
  );
}
