import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { blackjackSections } from '../../../../main/contract/games/rules-text';
import { Button } from '../../../controls/button';
import { view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { closeSheet, openSheet, Sheet } from '../../../phone/parts/sheet';
import { Section } from '../../rules-section';
import { FirstHandPanel, firstHandSteps } from '../first-hand';
import type { FirstHandStep } from '../first-hand';
import { edgeInWords } from '../how-to-play';
import { ACTION_WORDS } from '../words';

function Rules(): VNode {
  const { table, fair } = view();
  const rules = table.rules.blackjack;
  const edge = useQuery('house-edge', { rules });
  return (
    <Sheet title={t`The rules of blackjack`} isTall>
      <div class="rules">
        {blackjackSections({ ...rules, cardsFaceUp: true }, fair.settings).map((section) => (
          <Section key={section.title} {...section} />
        ))}
      </div>
      <p class="muted">{edgeInWords(edge)}</p>
    </Sheet>
  );
}

/** The illustrated hand, played with the table's own buttons. */
export function HowToPlay(): VNode {
  const [at, setAt] = useState(0);
  const step = firstHandSteps()[at] as FirstHandStep;
  const words = step.choice && ACTION_WORDS[step.choice];
  return (
    <Sheet title={t`How to play blackjack`}>
      <div aria-live="polite">
        <FirstHandPanel step={step} />
      </div>
      <div class="row">
        <Button look="quiet" onPress={() => openSheet(<Rules />)}>
          {t`All the rules`}
        </Button>
        {words ? (
          <Button
            class={`action ${step.choice} hinted`}
            detail={words.meaning}
            onPress={() => setAt(at + 1)}
          >
            {words.name}
          </Button>
        ) : (
          <Button look="gold" detail={t`Go to the table`} onPress={closeSheet}>
            {t`Got it`}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
