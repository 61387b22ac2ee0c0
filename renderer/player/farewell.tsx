import { t } from '@lingui/core/macro';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { partsCents } from '../../main/contract/lesson/lesson';
import type { Story } from '../../main/contract/lesson/lesson';
import { moneyText } from '../../main/contract/money';
import type { SeatView } from '../../main/contract/table';
import { Button } from '../controls/button';
import { Dialog } from '../controls/dialog';
import { inline } from '../controls/inline';
import { Name, withoutFullStop } from '../controls/name';
import { ask, isAnimating, send, view } from '../link/booth';
import { Chart } from '../shared/lesson/chart';
import { Amount, drawPath, StoryPanel } from '../shared/lesson/luck-story';
import { mistakeWords, partsOf, verdictOf } from '../../main/contract/lesson/story-words';
import { closeOverlay, openOverlay, overlay } from '../shared/overlay';
import './farewell.css';

const CARD_SHOWN_MS = 25_000;
/** Leaving may be what starts the round, so the card does not go at once. */
const CARD_GRACE_MS = 3000;

const BARE_CHART = {
  ...{ marginTop: 10, marginRight: 10, marginBottom: 4, marginLeft: 0 },
  x: { axis: null },
  y: { axis: null, grid: false, zero: true },
};

interface FarewellProps {
  name: string;
  story: Story;
}

function FarewellDialog({ name, story }: FarewellProps): VNode {
  return (
    <Dialog title={t`Good or lucky?`} onClose={closeOverlay} class="farewell">
      <StoryPanel story={story} />
      <div class="row">
        <p>
          {inline(
            { name: <bdi>{withoutFullStop(name)}</bdi> },
            ({ name }) =>
              t`Thank you for playing, ${name}. You leave with ${{ amount: moneyText(story.balanceCents) }}.`,
          )}
        </p>
        <Button look="gold" onPress={closeOverlay}>{t`Done`}</Button>
      </div>
    </Dialog>
  );
}

/** Lies where nobody bets, takes no taps but its own, and goes when the next round starts. */
function FarewellCard({ name, story }: FarewellProps): VNode {
  const { table, staff } = view();
  const shownMs = table.roundIsOpen || isAnimating.value ? CARD_GRACE_MS : CARD_SHOWN_MS;
  useEffect(() => {
    const timer = setTimeout(closeOverlay, staff ? 0 : shownMs);
    return () => clearTimeout(timer);
  }, [story, staff, shownMs]);
  const apartCents = story.balanceCents - story.startingCents - partsCents(story.parts);
  const amounts = partsOf(story).map(([part, cents]) => ({ part, cents }));
  if (apartCents !== 0) amounts.push({ part: t`Other entries`, cents: apartCents });
  return (
    <aside class={`panel farewell-card ${table.game}`} aria-label={t`Good or lucky?`}>
      <h3>{t`Good or lucky?`}</h3>
      <p class="one-line">
        {inline(
          {
            name: <Name name={name} class="leaver" />,
            amount: <b>{moneyText(story.balanceCents)}</b>,
          },
          ({ name, amount }) => t`${name} leaves with ${amount}`,
        )}
      </p>
      <div class="row">
        <Chart
          label={t`Your balance, round by round`}
          width={170}
          height={92}
          figures={story.path}
          draw={(plot) => ({ ...drawPath(plot, story), ...BARE_CHART })}
        />
        <dl>
          {amounts.map(({ part, cents }) => (
            <div key={part}>
              <dt>{part}</dt>
              <dd>
                <Amount cents={cents} />
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <p class="muted">
        {story.costliest ? mistakeWords(story) : verdictOf(story)}{' '}
        {t`The odds assume a fresh shoe.`}
      </p>
      <Button look="quiet" label={t`Close`} onPress={closeOverlay}>
        <X size={30} />
      </Button>
    </aside>
  );
}

let leaverCount = 0;

/** Frees the seat at once. While others are playing, "Good or lucky?" is a small card, not a dialog. */
export async function leaveSeat(index: number, { playerId, name }: SeatView): Promise<void> {
  // Asked first, because main tells only a seated player.
  const asking = playerId === null ? null : ask('luck-story', { playerId });
  const hasLeft = await send('leave', { seat: index });
  const leaver = hasLeft ? ++leaverCount : 0;
  const reply = await asking;
  // A story that was slow in coming would be read by the next to leave as their own.
  if (leaver !== leaverCount) return;
  if (!hasLeft || !reply?.ok || reply.result.rounds === 0 || view().staff) return;
  const shown = overlay.peek();
  if (shown && shown.type !== FarewellCard) return;
  const Farewell = view().table.seats.some(Boolean) ? FarewellCard : FarewellDialog;
  openOverlay(<Farewell name={name} story={reply.result} />);
}
