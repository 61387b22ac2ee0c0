import { msg, plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { Dialog } from '../../controls/dialog';
import { GAME_IDS, staffScreenOf } from '../../games/staff-list';
import { view } from '../../link/booth';

interface GuideTopic {
  title: Message;
  /** The names of buttons are between asterisks. */
  points: Message[];
}

const AT_A_TABLE: GuideTopic[] = [
  {
    title: msg`Every table`,
    points: [
      msg`Tap an empty seat and type a few letters, or scan a ticket.`,
      msg`A new player chooses a PIN then, or later under *Disputes*, *Set PIN*.`,
      msg`Tap a name, then chips. *All again* repeats the last round.`,
    ],
  },
  {
    title: msg`The screen deals`,
    points: [
      msg`Tap *Deal* or *Spin*, then what each player calls.`,
      msg`The screen pays. Nobody is timed.`,
    ],
  },
];

const AT_THE_COUNTER: GuideTopic[] = [
  {
    title: msg`Cashier`,
    points: [
      msg`Find the player, pick what they want, type the amount, *Confirm*.`,
      msg`Chips count for nothing until they are cashed in.`,
      msg`After a slip, tap *Reverse or change an entry*.`,
    ],
  },
  {
    title: msg`Disputes`,
    points: [
      msg`Find the player and *Show* the round, card by card.`,
      msg`After a slip, *Change the number*, the marks or the cards. No sums.`,
      msg`*Correct result* changes one player. *Void round* undoes it for all.`,
    ],
  },
];

function Topic({ title, points }: GuideTopic): VNode {
  return (
    <section>
      <h3>{say(title)}</h3>
      {points.map(say).map((point) => (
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
    msg`Tap *Lock*. It locks itself after ${plural(minutes, { one: '# idle minute', other: '# idle minutes' })}.`,
    msg`After a power cut, type your PIN and carry on. Nothing is lost.`,
  ];
  const ways = GAME_IDS.flatMap((game) => staffScreenOf(game).ways);
  const topics = [
    ...AT_A_TABLE,
    ...ways.flatMap(({ name, guide }) => (guide ? { title: name, points: guide } : [])),
    ...AT_THE_COUNTER,
    { title: msg`Stepping away`, points: leaving },
  ];
  return (
    <Dialog title={t`Dealer's guide`} onClose={onClose}>
      <div class="dealers-guide">
        {topics.map((topic) => (
          <Topic key={topic.title.id} {...topic} />
        ))}
      </div>
    </Dialog>
  );
}
