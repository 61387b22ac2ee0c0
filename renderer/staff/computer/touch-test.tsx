import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import type { Finding } from './findings';

const TARGETS = ['Top left', 'Top right', 'Middle', 'Bottom left', 'Bottom right'];

/** A target in each corner shows up a dead patch, or touch that is mapped to the wrong display. */
export function TouchTest({ onDone }: { onDone: (finding: Finding) => void }): VNode {
  const [hits, setHits] = useState<string[]>([]);
  const hit = (target: string): void => {
    const all = [...new Set([...hits, target])];
    setHits(all);
    if (all.length < TARGETS.length) return;
    const byTouch = document.documentElement.classList.contains('touched');
    const words = byTouch ? 'All five targets answered.' : 'That was not touch. Try a finger.';
    onDone({ isFine: byTouch, words });
  };
  const giveUp = (): void => {
    const missed = TARGETS.filter((target) => !hits.includes(target)).join(', ');
    onDone({ isFine: false, words: `No touch at: ${missed.toLowerCase()}.` });
  };
  return (
    <Dialog title="Touch all five targets" class="touch-test">
      {TARGETS.map((target, index) => (
        <Button
          key={target}
          look={hits.includes(target) ? 'quiet' : 'gold'}
          class={`touch-target ${target.toLowerCase().replace(' ', '-')}`}
          label={target}
          onPress={() => hit(target)}
        >
          {hits.includes(target) ? <Check size={56} /> : index + 1}
        </Button>
      ))}
      <Button class="touch-give-up" onPress={giveUp}>
        One does not answer
      </Button>
    </Dialog>
  );
}
