import { plural, t } from '@lingui/core/macro';
import { Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BlackjackRules } from '../../../../main/contract/games/blackjack';
import { say } from '../../../../main/contract/language';
import { sumOf } from '../../../../main/contract/money';
import type { RoomCards, RoomHand } from '../../../../main/contract/room';
import type { Point } from '../../../pieces/plane';
import { useDraws } from '../../../shared/room/shown-room';
import type { ShownRoom } from '../../../shared/room/shown-room';
import { cheerRoom } from '../../../shared/room/winners';
import { useScene } from '../../../stage/scene';
import { positionAt } from '../../../table/position';
import type { RoomScreen, RoomTableProps } from '../../game-screen';
import { ACTION_WORDS, cardsInWords, dealerInWords, OUTCOME_WORDS, totalInWords } from '../words';
import { dealersFan, handFans, handsShown } from './room-places';
import { RoomHandScene } from './room-scene';
import { moreHands, Tally, tallyInWords } from './tally';
import '../../../table/table.css';
import './room-table.css';

function HandLabel({ hand, at }: { hand: RoomHand; at: Point }): VNode {
  const { cards, total, players, outcome, isActive, isDoubled } = hand;
  const result = outcome ?? (total.points > 21 ? 'bust' : null);
  return (
    <li class="room-label" style={positionAt(at)} aria-label={cardsInWords(cards)}>
      <p class={`tag ${result ?? (isActive ? 'lit' : '')}`}>
        {result !== 'blackjack' && (result ? total.points : totalInWords(total))}{' '}
        {result && say(OUTCOME_WORDS[result])}
        {isDoubled && <small> ×2</small>}
      </p>{' '}
      <p class="holders">
        <Users role="img" aria-label={t`Players`} /> {players}
      </p>
    </li>
  );
}

function Labels({ cards: { dealer, hands } }: { cards: RoomCards }): VNode {
  const shown = handsShown(hands);
  const fans = handFans(shown);
  const more = hands.length - shown.length;
  return (
    <>
      {dealer.cards.length > 0 && (
        <div class="room-label" style={positionAt(dealersFan(1).label)}>
          <p class={`tag ${dealer.total.points > 21 ? 'bust' : ''}`}>{dealerInWords(dealer)}</p>
        </div>
      )}
      <ul class="room-hands" data-count={shown.length} aria-label={t`The room's hands`}>
        {shown.map(
          (hand, index) =>
            fans[index] &&
            hand.cards.length > 1 && <HandLabel key={index} hand={hand} at={fans[index].label} />,
        )}
      </ul>
      {more > 0 && <p class="more-hands">{moreHands(more)}</p>}
    </>
  );
}

/** Nobody's choice is shown until all are in: only how many there are. */
function Choosing({ stage, counts: { asked, answered } }: ShownRoom): VNode {
  const allowed = new Set(stage.cards?.hands.flatMap((hand) => hand.allowed));
  return (
    <section class="panel stage-panel room-choosing">
      <h2>{allowed.has('insure') ? t`Insurance?` : t`What would you do?`}</h2>
      <dl>
        {[...allowed].map((action) => (
          <div key={action}>
            <dt>{ACTION_WORDS[action].name}</dt> <dd>{ACTION_WORDS[action].meaning}</dd>
          </div>
        ))}
      </dl>
      <progress max={asked} value={answered} aria-label={t`Choices made`} />
      <p class="answered" role="status">
        {plural(answered, { one: `# of ${asked} has chosen`, other: `# of ${asked} have chosen` })}
      </p>
    </section>
  );
}

function Table({ children, ...room }: RoomTableProps): VNode {
  const { stage, progress } = room;
  const { phase, step } = progress;
  const rules = stage.rules as BlackjackRules;
  const scene = useScene(() => new RoomHandScene(rules), JSON.stringify(rules));
  const isBetting = phase === 'betting' || phase === 'idle';
  const chips = phase === 'idle' ? [] : stage.chips;
  const [cents, players] = [sumOf(chips, (on) => on.cents), sumOf(chips, (on) => on.players)];

  useLayoutEffect(() => scene.showBets(cents, players), [scene, cents, players]);
  useLayoutEffect(() => scene.show(isBetting ? null : stage.cards, isBetting), [scene, step]);
  useLayoutEffect(() => {
    if (phase === 'result' && stage.result) cheerRoom(scene, stage.result);
  }, [step]);
  useDraws(scene, room);

  const cards = scene.cards.value;
  const hasTally = !isBetting && stage.tally.length > 0;
  return (
    <>
      {cards && <Labels cards={cards} />}
      {phase === 'choosing' ? (
        <Choosing {...room} />
      ) : (
        phase !== 'result' &&
        (hasTally ? (
          <Tally tallies={stage.tally} />
        ) : (
          <div class="stage-aside beside-cards">{children}</div>
        ))
      )}
    </>
  );
}

function headline({ stage, progress: { phase } }: ShownRoom): string | null {
  const [tally, another] = stage.tally;
  if (phase === 'result') return stage.cards && dealerInWords(stage.cards.dealer);
  const next = phase === 'showing' ? stage.draws[0]?.type : undefined;
  if (next === 'reveal' || next === 'dealer-card') return t`The dealer's turn`;
  if (phase === 'showing' && !tally) return t`One hand for everybody`;
  if (!tally || (phase !== 'tally' && phase !== 'showing')) return null;
  return (!another && tallyInWords(tally)) || t`How the room chose`;
}

export const roomHand: RoomScreen = { Table, headline };
