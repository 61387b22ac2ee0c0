import type { VNode } from 'preact';
import { Dialog } from '../../controls/dialog';
import { view } from '../../link/booth';

/** The names of buttons are between asterisks. */
const TOPICS = {
  'Every table': [
    'Tap an empty seat and type a few letters, or scan a ticket.',
    'A new player chooses a PIN then, or later under *Disputes*, *Set PIN*.',
    'Tap a name, then chips. *All again* repeats the last round.',
  ],
  'The screen deals': [
    'Tap *Deal* or *Spin*, then what each player calls.',
    'The screen pays. Nobody is timed.',
  ],
  'Real cards, quick': [
    '*Lock bets*, deal, tap a result for each seat, then *Confirm*.',
    '*Dealer bust* pays every hand not marked, so mark busts as *Lose*.',
  ],
  'Real cards, guided': [
    '*Lock bets*, then tap each card as it falls and follow the prompt.',
    '*Undo* takes back a wrong tap. Nothing is paid until *Confirm*.',
  ],
  'A real wheel': [
    '*Lock bets*, spin, tap the winning number, then *Confirm*.',
    '*Call off* returns every bet after a bad spin or a misdeal.',
  ],
  Cashier: [
    'Find the player, pick what they want, type the amount, *Confirm*.',
    'Chips count for nothing until they are cashed in.',
    'After a slip, tap *Reverse or change an entry*.',
  ],
  Disputes: [
    'Find the player and *Show* the round, card by card.',
    'After a slip, *Change the number*, the marks or the cards. No sums.',
    '*Correct result* changes one player. *Void round* undoes it for all.',
  ],
};

function Topic({ title, points }: { title: string; points: string[] }): VNode {
  return (
    <section>
      <h3>{title}</h3>
      {points.map((point) => (
        <p key={point}>
          {point
            .split('*')
            .map((words, index) => (index % 2 === 1 ? <b key={index}>{words}</b> : words))}
        </p>
      ))}
    </section>
  );
}

export function DealersGuide({ onClose }: { onClose: () => void }): VNode {
  const { dealerLockMinutes: minutes } = view().fair.settings;
  const leaving = [
    `Tap *Lock*. It locks itself after ${minutes} idle ${minutes === 1 ? 'minute' : 'minutes'}.`,
    'After a power cut, type your PIN and carry on. Nothing is lost.',
  ];
  return (
    <Dialog title="Dealer's guide" onClose={onClose}>
      <div class="dealers-guide">
        {Object.entries({ ...TOPICS, 'Stepping away': leaving }).map(([title, points]) => (
          <Topic key={title} {...{ title, points }} />
        ))}
      </div>
    </Dialog>
  );
}
