import type { VNode } from 'preact';
import { blackjackSections, rouletteSection, SPOT_KINDS } from '../../../main/contract/games/rules-text';
import type { RulesSection } from '../../../main/contract/games/rules-text';
import { Dialog } from '../../controls/dialog';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { closeOverlay } from '../../shared/overlay';

const percent = (share: number, decimals: number): string => `${(share * 100).toFixed(decimals)}%`;

function Section({ title, points }: RulesSection): VNode {
  return (
    <section>
      <h3>{title}</h3>
      <ul>
        {points.map((point) => {
          const [, term, rest] = /^(\w+:)(.*)$/.exec(point) ?? [];
          return (
            <li key={point}>
              {term && <strong>{term}</strong>}
              {rest ?? point}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Blackjack(): VNode {
  const { table, fair } = view();
  const edge = useQuery('house-edge', { rules: table.rules.blackjack });
  return (
    <Dialog title="How to play blackjack" onClose={closeOverlay}>
      <div class="how-to">
        {blackjackSections(table.rules.blackjack, fair.settings).map((section) => (
          <Section key={section.title} {...section} />
        ))}
      </div>
      <p class="muted">
        {edge === null
          ? 'Working out the house edge…'
          : `With best play, the ${edge < 0 ? 'player' : 'house'} gains ${percent(Math.abs(edge), 2)} of each bet, on average.`}
      </p>
    </Dialog>
  );
}

function Roulette(): VNode {
  const { table, fair } = view();
  const spots = useQuery('spots', {}) ?? [];
  const { points } = rouletteSection(table.rules.roulette, fair.settings);
  const placing =
    'Drag a chip from your own place, and lift to place it. Playing alone, just touch the layout.';
  return (
    <Dialog title="How to play roulette" onClose={closeOverlay}>
      <div class="how-to">
        <Section title="The game" points={[placing, ...points]} />
        <table>
          <thead>
            <tr>
              {['Bet', 'Where the chip goes', 'Pays', 'Chance', 'House edge'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(SPOT_KINDS).map(([kind, { name, where }]) => {
              const spot = spots.find((each) => each.kind === kind);
              return (
                spot && (
                  <tr key={kind}>
                    <th scope="row">{name}</th>
                    <td>{where}</td>
                    <td>{spot.pays} to 1</td>
                    <td>{percent(spot.chance, 1)}</td>
                    <td>{percent(spot.houseEdge, 2)}</td>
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

export function HowToPlay(): VNode {
  return view().table.game === 'blackjack' ? <Blackjack /> : <Roulette />;
}
