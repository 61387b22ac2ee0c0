import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { colourOf, WHEELS } from '../../../../main/contract/games/roulette';
import type { Pocket, WheelName } from '../../../../main/contract/games/roulette';
import { Button } from '../../../controls/button';
import { pocketInWords } from '../words';

interface NumberGridProps {
  wheel: WheelName;
  chosen: Pocket | null;
  onChoose: (pocket: Pocket) => unknown;
}

/** As they lie on the layout: the zeros, then columns of three that count upwards. */
export function NumberGrid({ wheel, chosen, onChoose }: NumberGridProps): VNode {
  const zeroRows = wheel === 'double-zero' ? { '00': '1 / 4', '0': '4 / 7' } : { '0': '1 / 7' };
  const placeOf = (pocket: Pocket): Record<string, string | number | undefined> => ({
    gridColumn: Math.ceil(+pocket / 3) + 1,
    gridRow: +pocket ? `${5 - 2 * ((+pocket - 1) % 3)} / span 2` : zeroRows[pocket as '0'],
  });
  return (
    <div class="change-numbers" role="group" aria-label={t`Numbers`}>
      {WHEELS[wheel]
        .toSorted((a, b) => +a - +b)
        .map((pocket) => (
          <Button
            key={pocket}
            look="bare"
            class={colourOf(pocket)}
            style={placeOf(pocket)}
            label={pocketInWords(pocket)}
            pressed={pocket === chosen}
            onPress={() => onChoose(pocket)}
          >
            {pocket}
          </Button>
        ))}
    </div>
  );
}
