// "Good or lucky?": one player's balance round by round, and their result in its three parts.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../../../main/contract/language';
import { APART_KINDS } from '../../../main/contract/lesson/lesson';
import type { Story } from '../../../main/contract/lesson/lesson';
import { APART_NAMES, axisCount, axisDollars } from '../../../main/contract/lesson/lesson-text';
import { mistakeWords, partsOf, verdictOf } from '../../../main/contract/lesson/story-words';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { refusalText } from '../../../main/contract/refusal-text';
import type { Reply } from '../../../main/contract/requests';
import { toneOf } from '../../controls/tone';
import { ask } from '../../link/booth';
import { PALETTE } from '../../stage/theme';
import { Chart } from './chart';
import type * as Plot from '@observablehq/plot';
import './luck-story.css';

export function Amount({ cents }: { cents: number }): VNode {
  return <span class={toneOf(cents)}>{signedMoneyText(cents)}</span>;
}

export function drawPath(plot: typeof Plot, { path, startingCents }: Story): Plot.PlotOptions {
  const at = { x: 'step', y: 'cents' };
  return {
    marginRight: 24,
    x: { domain: [0, Math.max(path.at(-1)!.step, 1)], ticks: 5, tickFormat: axisCount },
    y: { zero: true, nice: true, tickFormat: axisDollars },
    marks: [
      plot.areaY(path, { ...at, fill: PALETTE.feltLight, fillOpacity: 0.35 }),
      plot.ruleY([0], { strokeOpacity: 0.6 }),
      plot.ruleY([startingCents], {
        stroke: PALETTE.brass,
        strokeWidth: 3,
        strokeDasharray: '12 10',
      }),
      plot.line(path, { ...at, stroke: PALETTE.cream, strokeWidth: 4 }),
      plot.dot(path.slice(-1), { ...at, fill: PALETTE.cream, r: 9 }),
    ],
  };
}

function PartsTable({ story }: { story: Story }): VNode {
  const { apart, balanceCents, startingCents } = story;
  const [start, end] = [moneyText(startingCents), moneyText(balanceCents)];
  return (
    <table class="story-parts" aria-label={t`Your result, in parts`}>
      <tbody>
        {partsOf(story).map(([name, cents, meaning]) => (
          <tr key={name}>
            <th scope="row">
              {name} <small>{meaning}</small>
            </th>
            <td>
              <Amount cents={cents} />
            </td>
          </tr>
        ))}
        {APART_KINDS.filter((kind) => apart[kind] !== 0).map((kind) => (
          <tr key={kind} class="apart">
            <th scope="row">{say(APART_NAMES[kind])}</th>
            <td>
              <Amount cents={apart[kind]} />
            </td>
          </tr>
        ))}
        <tr class="result">
          <th scope="row">
            {t`Your result`} <small>{t`From ${start} to ${end}`}</small>
          </th>
          <td>
            <Amount cents={balanceCents - startingCents} />
          </td>
        </tr>
      </tbody>
    </table>
  );
}

/** Fills a box of 1400 by 720. */
export function StoryPanel({ story }: { story: Story }): VNode {
  const onlyRounds = story.path.at(-1)?.step === story.rounds;
  return (
    <div class="luck-story">
      <h3>{verdictOf(story)}</h3>
      <div>
        <Chart
          label={t`Your balance, round by round`}
          width={740}
          height={400}
          figures={story.path}
          draw={(plot) => drawPath(plot, story)}
        />
        <ul class="lesson-key">
          <li class="actual">
            {onlyRounds ? t`Balance after each round` : t`Balance after each round or entry`}
          </li>
          <li class="expected">{t({ message: 'Start', context: 'starting money' })}</li>
        </ul>
        <p class="story-mistake">
          {story.costliest && <b>{t`Costliest mistake`}</b>} {mistakeWords(story)}
        </p>
      </div>
      <PartsTable story={story} />
      <p class="story-assumes">
        {t`The odds assume a freshly shuffled shoe for every hand. The coach's hint is never a mistake.`}
      </p>
    </div>
  );
}

/** Main answers only for a player seated at this booth, or for staff. */
export function LuckStory({ playerId }: { playerId: number }): VNode {
  const [reply, setReply] = useState<Reply<'luck-story'> | null>(null);
  useEffect(() => {
    let isWanted = true;
    setReply(null);
    void ask('luck-story', { playerId }).then((answer) => isWanted && setReply(answer));
    return () => void (isWanted = false);
  }, [playerId]);
  if (reply?.ok) return <StoryPanel story={reply.result} />;
  return <p class="luck-story waiting">{reply ? refusalText(reply) : t`Working out the odds…`}</p>;
}
