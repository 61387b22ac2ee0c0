// A play in a history.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { StallStory } from '../../../main/contract/games/stall-design';
import type { RoundStory } from '../../../main/contract/history';
import { moneyText } from '../../../main/contract/money';
import type { Size } from '../../stage/size';
import { Devices } from './devices';
import { prizeInWords } from './words';

function detailOf({ play }: RoundStory): StallStory {
  return (play as { detail: StallStory }).detail;
}

export function StoryFaces({ story, ...size }: Size & { story: RoundStory }): VNode {
  const { rules, faces } = detailOf(story);
  return (
    <div class="stall-story">
      <h3 dir="auto">{rules.name}</h3>
      {faces && <Devices devices={rules.devices} colour={rules.colour} faces={faces} {...size} />}
    </div>
  );
}

export function StoryBets({ story, seat }: { story: RoundStory; seat: number }): VNode {
  const { rules, bets } = detailOf(story);
  return (
    <>
      {bets
        .filter((bet) => bet.seat === seat)
        .map((bet) => {
          const [amount, spot] = [moneyText(bet.cents), rules.bets[Number(bet.spot)]?.name ?? ''];
          return (
            <p key={bet.spot} class="replay-bet">
              {t`${amount} on ${spot}`} <b>{prizeInWords(rules, bet)}</b>
            </p>
          );
        })}
    </>
  );
}
