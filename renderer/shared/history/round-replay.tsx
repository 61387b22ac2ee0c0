import { ArrowLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { QuickSeatView } from '../../../main/contract/games/real-round';
import { colourOf } from '../../../main/contract/games/roulette';
import type { RoundStory, StoryAmendment, StoryBet } from '../../../main/contract/history';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { resultInWords } from '../../games/blackjack/words';
import { useQuery } from '../../link/use-query';
import { CHANGE_WORDS, ChangeRound } from '../../staff/corrections/change-round';
import { CorrectRound, VoidRound } from '../../staff/corrections/corrections';
import { CardReplay } from './card-replay';
import { ReplaySeats } from './replay-seats';
import { MODE_WORDS, timeOfDay, toneOf } from './words';

function SpotBet({ name, cents, netCents }: StoryBet): VNode {
  return (
    <p class="replay-bet">
      {moneyText(cents)} on {name}{' '}
      {netCents !== null && <b class={toneOf(netCents)}>{signedMoneyText(netCents)}</b>}
    </p>
  );
}

function QuickHands({ hands, insuranceCents, insuranceNetCents }: QuickSeatView): VNode {
  return (
    <>
      {hands.map(({ stakeCents, doubled, result }, index) => (
        <p key={index} class="replay-bet">
          {doubled ? 'Doubled to' : 'Bet'} {moneyText(stakeCents)}{' '}
          {result && <b class={toneOf(result.netCents)}>{resultInWords(result)}</b>}
        </p>
      ))}
      {insuranceCents > 0 && (
        <p class="replay-bet">
          Insurance <b class={toneOf(insuranceNetCents)}>{signedMoneyText(insuranceNetCents)}</b>
        </p>
      )}
    </>
  );
}

function Play({ story, playerId }: { story: RoundStory; playerId: number }): VNode {
  const { play, seats } = story;
  if (play.kind === 'blackjack') return <CardReplay {...{ play, seats, playerId }} />;
  const pocket = play.kind === 'roulette' ? play.pocket : null;
  return (
    <div class="replay-felt">
      <div class="replay-dealer">
        {play.kind === 'quick' && (
          <p class="lead">
            {play.dealer && `Dealer ${play.dealer}. `}The cards were real, so only the results are
            kept.
          </p>
        )}
        {pocket !== null && (
          <p class={`pocket winning ${colourOf(pocket)}`}>
            {pocket} <small>{colourOf(pocket)}</small>
          </p>
        )}
      </div>
      <ReplaySeats seats={seats} playerId={playerId}>
        {(index) =>
          play.kind === 'quick'
            ? play.seats.map((seat) => seat.seat === index && <QuickHands key={index} {...seat} />)
            : play.bets.map((bet) => bet.seat === index && <SpotBet key={bet.name} {...bet} />)
        }
      </ReplaySeats>
    </div>
  );
}

function amendmentInWords(amendment: StoryAmendment, story: RoundStory): string {
  const { kind, playerId, role, at, reason, changed, shortfalls } = amendment;
  const nameOf = (id: number | null): string =>
    story.seats.find((seat) => seat.playerId === id)?.name ?? '';
  const time = timeOfDay(at);
  let what = {
    cancel: `Cancelled by the ${role} at ${time}: ${reason}`,
    void: `Voided by the ${role} at ${time}: ${reason}`,
    correct: `Corrected for ${nameOf(playerId)} by the ${role} at ${time}: ${reason}`,
  }[kind];
  if (changed) {
    what = changed.pockets
      ? `Changed from ${changed.pockets[0]} to ${changed.pockets[1]} by the ${role} at ${time}: ${reason}`
      : `Changed by the ${role} at ${time}: ${reason}`;
  }
  const short = shortfalls.map(
    ({ playerId, cents }) => `${moneyText(cents)} could not be taken from ${nameOf(playerId)}`,
  );
  return [what, ...short].join(' · ');
}

interface RoundReplayProps {
  roundId: number;
  playerId: number;
  mayCorrect: boolean;
  onBack: () => void;
}

export function RoundReplay({ roundId, playerId, mayCorrect, onBack }: RoundReplayProps): VNode {
  const [task, setTask] = useState<'change' | 'correct' | 'void' | null>(null);
  const story = useQuery('round-story', { roundId, playerId }, { on: task });
  const seat = story?.seats.find((each) => each.playerId === playerId);
  const words = story && CHANGE_WORDS[story.mode];
  const onClose = (): void => setTask(null);
  return (
    <>
      <div class="replay-heading">
        <Button look="quiet" onPress={onBack}>
          <ArrowLeft size={26} /> All entries
        </Button>
        {story && seat && (
          <p>
            <strong>
              Round {roundId}: {story.isVoid ? 'void' : signedMoneyText(seat.netCents)}
            </strong>{' '}
            <span class="muted">
              {timeOfDay(story.at)} · {MODE_WORDS[story.mode]}
            </span>
          </p>
        )}
        {mayCorrect && story && !story.isVoid && (
          <>
            {words && (
              <Button look="gold" onPress={() => setTask('change')}>
                {words.action}
              </Button>
            )}
            <Button onPress={() => setTask('correct')}>Correct result</Button>
            <Button look="danger" onPress={() => setTask('void')}>
              Void round
            </Button>
          </>
        )}
      </div>
      {story && story.amendments.length > 0 && (
        <ul class="replay-amendments scrolls" aria-label="Corrections" tabIndex={0}>
          {story.amendments.toReversed().map((amendment, index) => (
            <li key={index}>{amendmentInWords(amendment, story)}</li>
          ))}
        </ul>
      )}
      {story && <Play key={story.amendments.length} story={story} playerId={playerId} />}
      {words && task === 'change' && <ChangeRound {...{ roundId, words, onClose }} />}
      {story && task === 'void' && <VoidRound {...{ story, onClose }} />}
      {seat && task === 'correct' && <CorrectRound {...{ roundId, playerId, seat, onClose }} />}
    </>
  );
}
