// The desk's Stalls page: every team's game with its edge, to approve, fund, open and close.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DeskStall } from '../../../../main/contract/commands/stalls';
import { STALL_COLOURS } from '../../../../main/contract/games/stall-design';
import { moneyText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { useQuery } from '../../../link/use-query';
import { edgeText, favoursPlayers, mainDesign } from './judging';
import { DesignTools } from './design-tools';
import { StallDialog } from './stall-dialog';
import './stalls.css';

const REFRESH_MS = 3000;

function tagsOf({
  state,
  draft,
  isHandedIn,
  approved,
}: DeskStall): [tone: string, words: string][] {
  const tags: Record<NonNullable<typeof state>, [string, string]> = {
    open: ['gain', t({ message: 'Open', context: 'state of a stall' })],
    closed: ['muted', t({ message: 'Closed', context: 'state of a stall' })],
    bust: ['loss', t`Gone bust`],
  };
  const waiting: [string, string] = isHandedIn
    ? ['stall-waiting', t`To approve`]
    : ['muted', approved ? t`Edited` : t`Draft`];
  return [...(draft ? [waiting] : []), ...(state ? [tags[state]] : [])];
}

function StallLine({ stall, onPress }: { stall: DeskStall; onPress: () => void }): VNode {
  const judged = mainDesign(stall);
  const { name, team, colour } = judged.design;
  const [has, float] = [moneyText(stall.balanceCents), moneyText(stall.floatCents)];
  return (
    <Button
      look="quiet"
      class="stall-line"
      style={{ '--stall': STALL_COLOURS[colour] }}
      onPress={onPress}
    >
      <span class="two-lines">
        <bdi>{name.trim() || t`Unnamed game`}</bdi> <small dir="auto">{team}</small>
      </span>{' '}
      <span class={favoursPlayers(judged) ? 'loss' : ''}>{edgeText(judged)}</span>{' '}
      <span>{stall.approved && t`Has ${has} from ${float}`}</span>{' '}
      <span class="row">
        {tagsOf(stall).map(([tone, words]) => (
          <small key={words} class={`desk-tag ${tone}`}>
            {words}
          </small>
        ))}
      </span>
    </Button>
  );
}

export function StallsPage(): VNode {
  const [changes, setChanges] = useState(0);
  const [stallId, setStallId] = useState<number | null>(null);
  const stalls = useQuery('stall-desk', {}, { on: changes, everyMs: REFRESH_MS });
  const refresh = (): void => setChanges((count) => count + 1);
  const chosen = stalls?.find((stall) => stall.stallId === stallId);
  return (
    <section class="sheet desk-stalls">
      <h3>{t`Stalls`}</h3>
      {stalls?.length === 0 && (
        <p class="muted">{t`Teams invent games of their own, and work out the odds. Each appears here, for you to approve and give a float.`}</p>
      )}
      <div class="desk-list scrolls" role="group" aria-label={t`Games`}>
        {stalls?.map((stall) => (
          <StallLine key={stall.stallId} stall={stall} onPress={() => setStallId(stall.stallId)} />
        ))}
      </div>
      <DesignTools onChange={refresh} />
      {chosen && (
        <StallDialog stall={chosen} onChanged={refresh} onClose={() => setStallId(null)} />
      )}
    </section>
  );
}
