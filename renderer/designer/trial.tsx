// Trying a game before the fair: a thousand plays for nothing, and the risk to its float.
import { t } from '@lingui/core/macro';
import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { STALL_LIMITS } from '../../main/contract/games/stall';
import type { ChanceBounds } from '../../main/contract/games/stall';
import type { StallResults } from '../../main/contract/games/stall-results';
import { percentText } from '../../main/contract/lesson/lesson-text';
import { moneyText } from '../../main/contract/money';
import { Button } from '../controls/button';
import { Stepper } from '../controls/stepper';
import { send } from '../link/booth';
import { numberText } from '../shared/format';
import { Line } from './parts';
import type { BetProps } from './prizes';
import { Average, Counts } from './results';
import { useLatest } from './use-latest';

const MOST_FLOAT = 1_000_000;

function bustWords({ atLeast, atMost }: ChanceBounds): string {
  const [least, most] = [percentText(atLeast), percentText(atMost)];
  return least === most
    ? t`Chance of going bust: ${most}`
    : t`Chance of going bust: ${least} to ${most}`;
}

export function Bust({ editing, bet }: BetProps): VNode {
  const [float, setFloat] = useState(50);
  const [plays, setPlays] = useState(100);
  const { code, revision } = editing.saved.value;
  const input = { code, bet, floatCents: float * 100, plays };
  const { reply, isFresh } = useLatest('design-bust', input, revision);
  return (
    <section class="design-card" aria-label={t`Will the float last?`}>
      <h3 class="design-figure" aria-live="polite" aria-busy={!isFresh}>
        {reply?.ok ? bustWords(reply.result) : t`Will the float last?`}
      </h3>
      <p class="muted">{t`The float is the money that your stall starts with. It is bust once it could not pay the top prize.`}</p>
      <Line label={t`Float`}>
        <Stepper
          {...{ label: t`Float`, value: float, min: 0, max: MOST_FLOAT, step: 10 }}
          show={(units) => moneyText(units * 100)}
          onChange={setFloat}
        />
      </Line>
      <Line label={t`Plays`}>
        <Stepper
          {...{ label: t`Plays`, value: plays, min: 1, max: STALL_LIMITS.plays, step: 50 }}
          show={numberText}
          onChange={setPlays}
        />
      </Line>
    </section>
  );
}

export function Trial({ editing, bet }: BetProps): VNode {
  const [results, setResults] = useState<StallResults | null>(null);
  const play = async (): Promise<void> => {
    await editing.settled();
    setResults((await send('try-design', { code: editing.code, bet }))?.result ?? null);
  };
  return (
    <>
      <Button look="gold" class="design-main" onPress={play}>
        <Play /> {t`Play it 1,000 times`}
      </Button>
      {results ? (
        <>
          <Average path={results.path} />
          <Counts bets={results.bets} />
        </>
      ) : (
        <p class="muted">{t`The computer plays your game for no money. Try it a few times: luck makes every run different.`}</p>
      )}
    </>
  );
}
