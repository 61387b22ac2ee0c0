import { t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { RANKS } from '../../../../main/contract/games/cards';
import type { Rank } from '../../../../main/contract/games/cards';
import type { GuidedView, RealRoundView } from '../../../../main/contract/games/real-round';
import { Button } from '../../../controls/button';
import type { ButtonProps } from '../../../controls/button';
import { isAnimating, send, view } from '../../../link/booth';
import { CancelButton, ConfirmButton } from '../../../staff/dealer/round-buttons';
import { playSound } from '../../../stage/sound';
import { positionAt } from '../../../table/position';
import { ActionControls } from '../action-controls';
import { circleOf } from '../places';
import { totalInWords } from '../words';

type GuidedRound = RealRoundView & GuidedView;

export function nextInWords({ need, place }: GuidedRound): string {
  const { seats, blackjack } = view().table;
  const hands = blackjack?.seats.find(({ seat }) => seat === place?.seat)?.hands ?? [];
  const name = (place && seats[place.seat]?.name) ?? '';
  const hand = (place?.hand ?? 0) + 1;
  const isSplit = hands.length > 1;
  const dealer = blackjack?.dealer;
  switch (need) {
    case 'seat-card':
      return isSplit ? t`Card for ${name}, hand ${hand}` : t`Card for ${name}`;
    case 'choice':
      return blackjack?.turn?.choices.some(({ action }) => action === 'decline')
        ? t`Offer insurance to ${name}`
        : isSplit
          ? t`Ask ${name}, hand ${hand}`
          : t`Ask ${name}`;
    case 'peek':
      return t`Peek at your face-down card`;
    case 'reveal':
      return t`Turn over your face-down card`;
    case 'dealer-card':
      if (!dealer?.cards.length) return t`Your own card, face up`;
      return dealer.cards.length === 1
        ? t`Your own second card`
        : t`You have ${{ total: totalInWords(dealer.total) }}: you must draw`;
    case 'nothing':
      return t`No more cards. Check, then confirm`;
  }
}

/** What to do next, and a ring round the seat that it concerns. */
export function GuidedPrompt({ real }: { real: GuidedRound }): VNode {
  return (
    <>
      {real.place && <div class="at guided-ring" style={positionAt(circleOf(real.place.seat))} />}
      <p class="at guided-prompt one-line" role="status" aria-label={t`Next`}>
        {real.holeIsNew && <small>{t`Deal yourself a card face down. Then:`}</small>}{' '}
        {nextInWords(real)}
      </p>
    </>
  );
}

/** They do not repeat: a second tap would deal the same card to the next hand. */
export function RankKeys({ disabled }: Pick<ButtonProps, 'disabled'>): VNode {
  const enter = async (rank: Rank): Promise<void> => {
    if (await send('enter-card', { rank })) playSound('slide');
  };
  return (
    <div class="rank-keys" role="group" aria-label={t`Card ranks`}>
      {RANKS.map((rank) => (
        <Button key={rank} look="bare" silent disabled={disabled} onPress={() => enter(rank)}>
          {rank === 'T' ? '10' : rank}
        </Button>
      ))}
    </div>
  );
}

export function PeekAnswers(): VNode {
  const answer = (natural: boolean) => () => send('answer-peek', { natural });
  return (
    <>
      <Button
        class="action decline"
        detail={t`Play on`}
        onPress={answer(false)}
      >{t`No blackjack`}</Button>
      <Button
        class="action insure"
        detail={t`Then tap the card`}
        onPress={answer(true)}
      >{t`I have blackjack`}</Button>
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
        disabled={!real.mayUndo && t`There is nothing to undo.`}
        onPress={() => send('undo-step', {})}
      >
        <Undo2 size={32} /> {t`Undo`}
      </Button>
      {asks ? (
        <div class="guided-choices">
          {real.need === 'peek' ? <PeekAnswers /> : <ActionControls />}
        </div>
      ) : (
        <>
          <RankKeys
            disabled={isAnimating.value || (real.need === 'nothing' && t`No more cards are due.`)}
          />
          <ConfirmButton real={real} />
        </>
      )}
    </>
  );
}
