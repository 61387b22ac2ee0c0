import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { rouletteSection, spotKindTexts } from '../../../../main/contract/games/rules-text';
import { Picture } from '../../../controls/picture';
import { view } from '../../../link/booth';
import { Sheet } from '../../../phone/parts/sheet';
import { percentText } from '../../../shared/format';
import { Section } from '../../rules-section';
import { paintWheelBowl, paintWheelHead } from '../art/wheel-art';
import { useSpots } from './layout';

export function HowToPlay(): VNode {
  const { table, fair } = view();
  const spots = useSpots();
  const rules = table.rules.roulette;
  const examples = spots.filter(
    (spot, at) => spots.findIndex(({ kind }) => kind === spot.kind) === at,
  );
  return (
    <Sheet title={t`How to play roulette`} isTall>
      <div class="roulette-steps">
        <div class="small-wheel">
          <Picture paint={paintWheelBowl} zoom={0.3} />
          <Picture paint={(scale) => paintWheelHead(rules.wheel, scale)} zoom={0.3} />
        </div>
        <ol>
          <li>{t`Pick a chip.`}</li>
          <li>{t`Touch a number or a colour. To cover several numbers, first tap Split, Street, Corner or Line.`}</li>
          <li>{t`Tap Spin.`}</li>
        </ol>
      </div>
      <table class="odds-table">
        <thead>
          <tr>
            {[t`Bet`, t`Pays`, t`Chance`, t`House edge`].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {examples.map(({ kind, pays, chance, houseEdge }) => (
            <tr key={kind}>
              <th scope="row">{spotKindTexts()[kind].name}</th>
              <td>{t`${pays} to 1`}</td>
              <td>{percentText(chance, 1)}</td>
              <td>{percentText(houseEdge, 2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="rules">
        <Section {...rouletteSection(rules, fair.settings)} title={t`The game`} />
      </div>
    </Sheet>
  );
}
