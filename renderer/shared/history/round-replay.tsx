import { select, t } from '@lingui/core/macro';
import { ArrowLeft } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundStory, StoryAmendment } from '../../../main/contract/history';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import type { ReplayProps } from '../../games/game-screen';
import { screenOf } from '../../games/list';
import { useQuery } from '../../link/use-query';
import { timeText } from '../format';
import { modeText } from './words';

function roleInWords(role: string): string {
  return select(role, { dealer: 'the dealer', organiser: 'the organiser', other: `the ${role}` });
}

function amendmentInWords(amendment: StoryAmendment, story: RoundStory): string {
  const { kind, playerId, role, at, reason, changed, shortfalls } = amendment;
  const nameOf = (id: number | null): string =>
    story.seats.find((seat) => seat.playerId === id)?.name ?? '';
  const time = timeText(at);
  const name = nameOf(playerId);
  const by = roleInWords(role);
  let what = {
    cancel: t`Cancelled by ${by} at ${time}: ${reason}`,
    void: t`Voided by ${by} at ${time}: ${reason}`,
    correct: t`Corrected for ${name} by ${by} at ${time}: ${reason}`,
  }[kind];
  if (changed) {
    const [was, is] = changed.pockets ?? ['', ''];
    what = changed.pockets
      ? t`Changed from ${was} to ${is} by ${by} at ${time}: ${reason}`
      : t`Changed by ${by} at ${time}: ${reason}`;
  }
  const short = shortfalls.map(({ playerId, cents }) => {
    const [amount, name] = [moneyText(cents), nameOf(playerId)];
    return t`${amount} could not be taken from ${name}`;
  });
  return [what, ...short].join(' · ');
}

export interface RoundToolsProps extends ReplayProps {
  /** The round may have been changed, so it is read again. */
  onChanged: () => void;
}

interface RoundReplayProps {
  roundId: number;
  playerId: number;

  /** The buttons that correct a round, which only the staff's screens hand in. */
  Tools?: ComponentType<RoundToolsProps>;
  onBack: () => void;
}

export function RoundReplay({ roundId, playerId, Tools, onBack }: RoundReplayProps): VNode {
  const [readings, setReadings] = useState(0);
  const story = useQuery('round-story', { roundId, playerId }, { on: readings });
  const seat = story?.seats.find((each) => each.playerId === playerId);
  const Replay = story && screenOf(story.game).Replay;
  return (
    <>
      <div class="replay-heading">
        <Button look="quiet" onPress={onBack}>
          <ArrowLeft size={26} /> {t`All entries`}
        </Button>
        {story && seat && (
          <p>
            <strong>
              {story.isVoid
                ? t`Round ${roundId}: void`
                : t`Round ${roundId}: ${{ net: signedMoneyText(seat.netCents) }}`}
            </strong>{' '}
            <span class="muted">
              {timeText(story.at)} · {modeText(story.mode)}
            </span>
          </p>
        )}
        {Tools && story && (
          <Tools {...{ story, playerId }} onChanged={() => setReadings(readings + 1)} />
        )}
      </div>
      {story && story.amendments.length > 0 && (
        <ul class="replay-amendments scrolls" aria-label={t`Corrections`} tabIndex={0}>
          {story.amendments.toReversed().map((amendment, index) => (
            <li key={index}>{amendmentInWords(amendment, story)}</li>
          ))}
        </ul>
      )}
      {Replay && <Replay key={story.amendments.length} {...{ story, playerId }} />}
    </>
  );
}
