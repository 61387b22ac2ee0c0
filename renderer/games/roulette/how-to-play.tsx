import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { rouletteSection, spotKindTexts } from '../../../main/contract/games/rules-text';
import { Dialog } from '../../controls/dialog';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { percentText } from '../../shared/format';
import { closeOverlay } from '../../shared/overlay';
import { Section } from '../rules-section';

export function RouletteHowToPlay(): VNode {
  const { table, fair } = view();
  const spots = useQuery('spots', {}) ?? [];
  const { points } = rouletteSection(table.rules.roulette, fair.settings);
  const placing = t`Drag a chip from your own place, and lift to place it. Playing alone, just touch the layout.`;
  return (
    <Dialog title={t`How to play roulette`} onClose={closeOverlay}>
      <div class="how-to">
        <Section title={t`The game`} points={[placing, ...points]} />
        <table>
          <thead>
            <tr>
              {[t`Bet`, t`Where the chip goes`, t`Pays`, t`Chance`, t`House edge`].map(
                (heading) => (
                  <th key={heading}>{heading}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {Object.entries(spotKindTexts()).map(([kind, { name, where }]) => {
              const spot = spots.find((each) => each.kind === kind);
              return (
                spot && (
                  <tr key={kind}>
                    <th scope="row">{name}</th>
                    <td>{where}</td>
                    <td>{t`${{ pays: spot.pays }} to 1`}</td>
                    <td>{percentText(spot.chance, 1)}</td>
                    <td>{percentText(spot.houseEdge, 2)}</td>
                  </tr>
                )
              );
            })}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}
