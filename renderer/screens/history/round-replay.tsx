import { ArrowLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundStory, StoryAmendment, StoryBet } from '../../../main/contract/history';
import { dollars, signedDollars } from '../../../main/contract/money';
import type { QuickSeatView } from '../../../main/contract/real-round';
import { colourOf } from '../../../main/contract/roulette';
import { Button } from '../../controls/button';
import { useQuery } from '../../link/use-query';
import { resultInWords } from '../../tables/blackjack/words';
import { CardReplay } from './card-replay';
import { CorrectRound, VoidRound } from './corrections';
import { ReplaySeats } from './replay-seats';
import { MODE_WORDS, timeOfDay, toneOf } from './words';

function SpotBet({ name, cents, netCents }: StoryBet): VNode {
  return (
    <p class="replay-bet">
      {dollars(cents)} on {name}{' '}
      {netCents !== null && <b class={toneOf(netCents)}>{signedDollars(netCents)}</b>}
    </p>
  );
}

function QuickHands({ hands, insuranceCents, insuranceNetCents }: QuickSeatView): VNode {
  return (
    <>
      {hands.map(({ stakeCents, doubled, result }, index) => (
        <p key={index} class="replay-bet">
          {doubled ? 'Doubled to' : 'Bet'} {dollars(stakeCents)}{' '}
          {result && <b class={toneOf(result.netCents)}>{resultInWords(result)}</b>}
        </p>
      ))}
      {insuranceCents > 0 && (
        <p class="replay-bet">
          Insurance <b class={toneOf(insuranceNetCents)}>{signedDollars(insuranceNetCents)}</b>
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

function amendmentInWords(
  { kind, playerId, role, at, reason }: StoryAmendment,
  story: RoundStory,
): string {
  const name = story.seats.find((seat) => seat.playerId === playerId)?.name;
  const what = { cancel: 'Cancelled', void: 'Voided', correct: `Corrected for ${name}` }[kind];
  return `${what} by the ${role} at ${timeOfDay(at)}: ${reason}`;
}

interface RoundReplayProps {
  roundId: number;
  playerId: number;
  mayCorrect: boolean;
  onBack: () => void;
}

export function RoundReplay({ roundId, playerId, mayCorrect, onBack }: RoundReplayProps): VNode {
  const [task, setTask] = useState<'correct' | 'void' | null>(null);
  const story = useQuery('round-story', { roundId, playerId }, { on: task });
  const seat = story?.seats.find((each) => each.playerId === playerId);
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
              Round {roundId}: {story.isVoid ? 'void' : signedDollars(seat.netCents)}
            </strong>{' '}
            <span class="muted">
              {timeOfDay(story.at)} · {MODE_WORDS[story.mode]}
            </span>
          </p>
        )}
        {mayCorrect && story && !story.isVoid && (
          <>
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
      {story && <Play story={story} playerId={playerId} />}
      {story && task === 'void' && <VoidRound {...{ story, onClose }} />}
      {seat && task === 'correct' && <CorrectRound {...{ roundId, playerId, seat, onClose }} />}
    </>
  );
}
