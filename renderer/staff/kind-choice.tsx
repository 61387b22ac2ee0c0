import { plural, t } from '@lingui/core/macro';
import { GraduationCap, HandHeart } from 'lucide-preact';
import type { VNode } from 'preact';
import { KIND_DEFAULTS } from '../../main/contract/event-kinds';
import type { EventKind } from '../../main/contract/event-kinds';
import { moneyText } from '../../main/contract/money';
import { Button } from '../controls/button';

export function kindName(kind: EventKind): string {
  return kind === 'class' ? t`Class fair` : t`Charity night`;
}

export function kindSummary(kind: EventKind): string {
  const { startingCents, lengthMinutes, prizeCount } = KIND_DEFAULTS[kind];
  const money = moneyText(startingCents);
  const hours = (lengthMinutes ?? 0) / 60;
  return t`${money} each, ${plural(hours, { one: '# hour', other: '# hours' })}, ${plural(prizeCount, { one: '# prize', other: '# prizes' })}`;
}

interface KindChoiceProps {
  value: EventKind;
  onChoose: (kind: EventKind) => unknown;
}

export function KindChoice({ value, onChoose }: KindChoiceProps): VNode {
  return (
    <div class="kind-choice" role="group" aria-label={t`Kind of event`}>
      {(['class', 'charity'] as const).map((kind) => (
        <Button
          key={kind}
          look="quiet"
          pressed={kind === value}
          detail={kindSummary(kind)}
          onPress={() => onChoose(kind)}
        >
          {kind === 'class' ? <GraduationCap size={34} /> : <HandHeart size={34} />}{' '}
          {kindName(kind)}
        </Button>
      ))}
    </div>
  );
}
