import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Ceremony } from '../../../../main/contract/commands/running';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { CeremonyStage } from '../../../shared/standings/ceremony-stage';

/** A double tap must not give away the next place. */
const PAUSE_MS = 800;

function revealText(prize: number): string {
  return plural(prize, {
    1: 'Reveal first prize',
    2: 'Reveal second prize',
    3: 'Reveal third prize',
    4: 'Reveal fourth prize',
    5: 'Reveal fifth prize',
    6: 'Reveal sixth prize',
    7: 'Reveal seventh prize',
    8: 'Reveal eighth prize',
    9: 'Reveal ninth prize',
    10: 'Reveal tenth prize',
    other: 'Reveal prize #',
  });
}

interface CeremonyProps {
  ceremony: Ceremony;
  /** How many places to show. Null ends the ceremony. */
  onShow: (shown: number | null, decisions?: true) => unknown;
}

/** The organiser sets the pace, and every leaderboard follows. */
export function CeremonyDialog({ ceremony, onShow }: CeremonyProps): VNode {
  const shown = ceremony.places.filter(({ winners }) => winners).length;
  const next = ceremony.places.findLast(({ winners }) => !winners);
  const decisionsAreNext = ceremony.decisions?.winners === null;
  const step = shown + Number(Boolean(ceremony.decisions?.winners));
  const [readyAt, setReadyAt] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setReadyAt(step), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return (
    <Dialog title={t`Prize-giving`} onClose={() => onShow(null)} class="desk-ceremony">
      <CeremonyStage ceremony={ceremony} />
      <Button
        disabled={readyAt !== step}
        look="gold"
        class="desk-ceremony-next"
        onPress={() => (decisionsAreNext ? onShow(0, true) : onShow(next ? shown + 1 : null))}
      >
        {decisionsAreNext
          ? t`Reveal the best decisions`
          : next
            ? revealText(next.prize)
            : t`Finish`}
      </Button>
    </Dialog>
  );
}
