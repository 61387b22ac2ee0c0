import { msg, t } from '@lingui/core/macro';
import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { i18n, say } from '../../../main/contract/language';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { listText } from '../../shared/format';
import type { Finding } from './findings';

const TARGETS = [
  { id: 'top-left', name: msg`Top left` },
  { id: 'top-right', name: msg`Top right` },
  { id: 'middle', name: msg`Middle` },
  { id: 'bottom-left', name: msg`Bottom left` },
  { id: 'bottom-right', name: msg`Bottom right` },
];

/** A target in each corner shows up a dead patch, or touch that is mapped to the wrong display. */
export function TouchTest({ onDone }: { onDone: (finding: Finding) => void }): VNode {
  const [hits, setHits] = useState<string[]>([]);
  const hit = (target: string): void => {
    const all = [...new Set([...hits, target])];
    setHits(all);
    if (all.length < TARGETS.length) return;
    const byTouch = document.documentElement.classList.contains('touched');
    const verdict = byTouch
      ? msg`All five targets answered.`
      : msg`That was not touch. Try a finger.`;
    onDone({ isFine: byTouch, sentences: [verdict] });
  };
  const giveUp = (): void => {
    const names = TARGETS.filter(({ id }) => !hits.includes(id)).map(({ name }) => say(name));
    const missed = listText(names).toLocaleLowerCase(i18n.locale);
    onDone({ isFine: false, sentences: [msg`No touch at: ${missed}.`] });
  };
  return (
    <Dialog title={t`Touch all five targets`} class="touch-test">
      {TARGETS.map(({ id: target, name }, index) => (
        <Button
          key={target}
          look={hits.includes(target) ? 'quiet' : 'gold'}
          class={`touch-target ${target}`}
          label={say(name)}
          onPress={() => hit(target)}
        >
          {hits.includes(target) ? <Check size={56} /> : index + 1}
        </Button>
      ))}
      <Button class="touch-give-up" onPress={giveUp}>{t`One does not answer`}</Button>
    </Dialog>
  );
}
