import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { RANKS } from '../../../main/contract/games/cards';
import type { Rank } from '../../../main/contract/games/cards';
import type { GuidedView, RealRoundView } from '../../../main/contract/games/real-round';
import { Button } from '../../controls/button';
import type { ButtonProps } from '../../controls/button';
import { ActionControls } from '../../games/blackjack/action-controls';
import { circleOf } from '../../games/blackjack/places';
import { totalInWords } from '../../games/blackjack/words';
import { isAnimating, send, view } from '../../link/booth';
import { playSound } from '../../stage/sound';
import { positionAt } from '../../table/position';
import { CancelButton, ConfirmButton } from './round-buttons';

type GuidedRound = RealRoundView & GuidedView;

function nextInWords({ need, place }: GuidedRound): string {
  const { seats, blackjack } = view().table;
  const hands = blackjack?.seats.find(({ seat }) => seat === place?.seat)?.hands ?? [];
  const name = place && seats[place.seat]?.name;
  const who = place && hands.length > 1 ? `${name}, hand ${place.hand + 1}` : name;
  const dealer = blackjack?.dealer;
  switch (need) {
    case 'seat-card':
      return `Card for ${who}`;
    case 'choice':
      return blackjack?.turn?.choices.some(({ action }) => action === 'decline')
        ? `Offer insurance to ${who}`
        : `Ask ${who}`;
    case 'peek':
      return 'Peek at your face-down card';
    case 'reveal':
      return 'Turn over your face-down card';
    case 'dealer-card':
      if (!dealer?.cards.length) return 'Your own card, face up';
      return dealer.cards.length === 1
        ? 'Your own second card'
        : `You have ${totalInWords(dealer.total)}: you must draw`;
    case 'nothing':
      return 'No more cards. Check, then confirm';
  }
}

/** What to do next, and a ring round the seat that it concerns. */
export function GuidedPrompt({ real }: { real: GuidedRound }): VNode {
  return (
    <>
      {real.place && <div class="at guided-ring" style={positionAt(circleOf(real.place.seat))} />}
      <p class="at guided-prompt one-line" role="status" aria-label="Next">
        {real.holeIsNew && <small>Deal yourself a card face down. Then:</small>} {nextInWords(real)}
      </p>
    </>
  );
}

/** They do not repeat: a second tap would deal the same card to the next hand. */
function RankKeys({ disabled }: Pick<ButtonProps, 'disabled'>): VNode {
  const enter = async (rank: Rank): Promise<void> => {
    if (await send('enter-card', { rank })) playSound('slide');
  };
  return (
    <div class="rank-keys" role="group" aria-label="Card ranks">
      {RANKS.map((rank) => (
        <Button key={rank} look="bare" silent disabled={disabled} onPress={() => enter(rank)}>
          {rank === 'T' ? '10' : rank}
        </Button>
      ))}
    </div>
  );
}

function PeekAnswers(): VNode {
  const answer = (natural: boolean) => () => send('answer-peek', { natural });
  return (
    <>
      <Button class="action decline" detail="Play on" onPress={answer(false)}>
        No blackjack
      </Button>
      <Button class="action insure" detail="Then tap the card" onPress={answer(true)}>
        I have blackjack
      </Button>
    </>
  );
}

export function GuidedControls({ real }: { real: GuidedRound }): VNode {
  const asks = real.need === 'choice' || real.need === 'peek';
  return (
    <>
      <CancelButton real={real} />
      <Button
        class="tool"
        disabled={!real.mayUndo && 'There is nothing to undo.'}
        onPress={() => send('undo-step', {})}
      >
        <Undo2 size={32} /> Undo
      </Button>
      {asks ? (
        <div class="guided-choices">
          {real.need === 'peek' ? <PeekAnswers /> : <ActionControls />}
        </div>
      ) : (
        <>
          <RankKeys
            disabled={isAnimating.value || (real.need === 'nothing' && 'No more cards are due.')}
          />
          <ConfirmButton real={real} />
        </>
      )}
    </>
  );
}
