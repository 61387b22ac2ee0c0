import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { blackjackSections } from '../../../main/contract/games/rules-text';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { percentText } from '../../shared/format';
import { closeOverlay } from '../../shared/overlay';
import { Section } from '../rules-section';
import { FirstHandStrip } from './first-hand';

export function edgeInWords(edge: number | null): string {
  if (edge === null) return t`Working out the house edge…`;
  const share = percentText(Math.abs(edge), 2);
  return edge < 0
    ? t`With best play, the player gains ${share} of each bet, on average.`
    : t`With best play, the house gains ${share} of each bet, on average.`;
}

export function BlackjackHowToPlay(): VNode {
  const { table, fair } = view();
  const edge = useQuery('house-edge', { rules: table.rules.blackjack });
  const [showsRules, setShowsRules] = useState(false);
  return (
    <Dialog title={t`How to play blackjack`} onClose={closeOverlay}>
      {showsRules ? (
        <div class="how-to">
          {blackjackSections(table.rules.blackjack, fair.settings).map((section) => (
            <Section key={section.title} {...section} />
          ))}
        </div>
      ) : (
        <FirstHandStrip />
      )}
      <div class="row">
        <p class="muted">{edgeInWords(edge)}</p>
        <Button
          pressed={showsRules}
          onPress={() => setShowsRules(!showsRules)}
        >{t`All the rules`}</Button>
      </div>
    </Dialog>
  );
}
