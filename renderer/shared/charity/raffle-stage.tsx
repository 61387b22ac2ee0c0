// The raffle's draw, filling the screen. It is the same at the desk and on every board. The winner
// is known before the drum turns: the wait is only for the room.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { rafflePrizeName } from '../../../main/contract/charity-words';
import type { Raffle, RaffleDraw } from '../../../main/contract/commands/charity';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { playSound } from '../../stage/sound';
import { SEAT_COLOURS } from '../../stage/theme';
import { prefersStillness } from '../../stage/timeline';
import { Confetti } from '../standings/ceremony-stage';
import { Cause, Logo, Sponsors } from './appeal';
import './raffle-stage.css';

/** A board should keep step with the desk. */
export const RAFFLE_REFRESH_MS = 400;
/** How long each name is up as the drum slows: five seconds in all. */
const BEATS_MS = Array.from({ length: 26 }, (_, beat) => 70 + 540 * (beat / 25) ** 3.7);
const STILL_MS = 800;
const SLIPS = 46;
const PRIZES_LISTED = 6;

export interface Turning {
  /** The draws that the room has seen. */
  seen: RaffleDraw[];
  /** The one that the drum is turning for. */
  coming: RaffleDraw | undefined;
  beat: number;
}

/** Draws that were made before this screen came up are shown at once. */
export function useTurning({ draws }: Raffle): Turning {
  const [{ count, beat }, setProgress] = useState({ count: draws.length, beat: 0 });
  const coming = draws[count];
  useEffect(() => {
    if (!coming) return undefined;
    const isStill = prefersStillness();
    if (beat === 0) playSound('shuffle');
    const step = (): void => {
      const isOver = isStill || beat === BEATS_MS.length - 1;
      playSound(isOver ? 'fanfare' : 'ball-bounce');
      setProgress(isOver ? { count: count + 1, beat: 0 } : { count, beat: beat + 1 });
    };
    const timer = setTimeout(step, isStill ? STILL_MS : BEATS_MS[beat]);
    return () => clearTimeout(timer);
  }, [count, beat, !coming]);
  return { seen: draws.slice(0, count), coming, beat };
}

/**
 * Prizes are drawn from the least to the best, and with too few players the least are left over.
 * 0 when there is nothing more to draw.
 */
export function nextPrize(prizes: string[], { draws, playerCount }: Raffle): number {
  const open = prizes
    .map((_, at) => at + 1)
    .filter((each) => !draws.some(({ prize }) => prize === each));
  return open.slice(0, playerCount).at(-1) ?? 0;
}

function Drum({ isTurning }: { isTurning: boolean }): VNode {
  return (
    <div class={`raffle-drum ${isTurning ? 'turning' : ''}`} aria-hidden="true">
      <div class="raffle-slips">
        {Array.from({ length: SLIPS }, (_, slip) => (
          <i
            key={slip}
            style={{
              background: SEAT_COLOURS[slip % SEAT_COLOURS.length],
              // A sunflower's seeds fill a circle evenly.
              transform: `rotate(${slip * 137.5}deg) translate(${Math.sqrt((slip + 2) / SLIPS) * 178}px) rotate(${slip * 61}deg)`,
            }}
          />
        ))}
      </div>
      <div class="raffle-cage" />
    </div>
  );
}

function Ticket({ raffle, turning }: StageProps): VNode {
  const { seen, coming, beat } = turning;
  const draw = coming ?? seen.at(-1);
  if (!draw) {
    const { ticketCount, playerCount } = raffle;
    return (
      <div class="raffle-ticket">
        <strong>{plural(ticketCount, { one: '# ticket', other: '# tickets' })}</strong>
        <p>{plural(playerCount, { one: 'held by # player', other: 'held by # players' })}</p>
      </div>
    );
  }
  if (coming) {
    const names = [...raffle.names, draw.name].sort();
    const number = 1 + Math.floor((((beat + 1) * 0.618034) % 1) * draw.ticketCount);
    return (
      <div class="raffle-ticket turning" aria-hidden="true">
        <p>{t`Ticket ${{ ticket: number }} of ${{ ticketCount: draw.ticketCount }}`}</p>
        <strong key={beat}>{prefersStillness() ? '?' : names[beat % names.length]}</strong>
        <p>{t`Drawing…`}</p>
      </div>
    );
  }
  const { ticket, ticketCount, name, className, tickets } = draw;
  return (
    <div class="raffle-ticket won" key={seen.length}>
      <p>{t`Ticket ${ticket} of ${ticketCount}`}</p>
      <strong class={name.length > 14 ? 'long' : ''}>
        <bdi>{name}</bdi>
      </strong>
      <p>
        {className && (
          <>
            <bdi>{className}</bdi> ·{' '}
          </>
        )}
        {plural(tickets, { one: 'with a single ticket', other: 'with # tickets' })}
      </p>
    </div>
  );
}

interface StageProps {
  raffle: Raffle;
  turning: Turning;
}

export function RaffleStage({ raffle, turning }: StageProps): VNode {
  const { rehearsal, settings } = view().fair;
  const { rafflePrizes } = settings;
  const { seen, coming } = turning;
  const current = (coming ?? seen.at(-1))?.prize ?? (nextPrize(rafflePrizes, raffle) || 1);
  const title = rafflePrizeName(rafflePrizes, current);
  const first = Math.max(0, Math.min(current - 3, rafflePrizes.length - PRIZES_LISTED));
  return (
    <div class="fill raffle">
      <header>
        <Logo />
        <div>
          <p>
            {rehearsal && <span class="rehearsal">{t`Rehearsal`}</span>} {t`Raffle`}
          </p>
          <h2 class={title.length > 24 ? 'long' : ''}>
            <bdi>{title}</bdi>
          </h2>
        </div>
      </header>
      <div class="raffle-draw" role="status">
        <Drum isTurning={!!coming} />
        <Ticket raffle={raffle} turning={turning} />
      </div>
      <ol class="raffle-prizes" aria-label={t`Raffle prizes`}>
        {rafflePrizes.slice(first, first + PRIZES_LISTED).map((_, at) => {
          const prize = first + at + 1;
          const winner = coming?.prize !== prize && seen.findLast((draw) => draw.prize === prize);
          return (
            <li key={prize} class={prize === current ? 'current' : ''}>
              <bdi class="one-line">{rafflePrizeName(rafflePrizes, prize)}</bdi>{' '}
              <b class="one-line">{winner ? <bdi>{winner.name}</bdi> : '?'}</b>
            </li>
          );
        })}
      </ol>
      <footer>
        <Cause />
        <Sponsors />
      </footer>
      {!coming && seen.length > 0 && <Confetti key={seen.length} />}
    </div>
  );
}

function Following({ raffle }: { raffle: Raffle }): VNode {
  return <RaffleStage raffle={raffle} turning={useTurning(raffle)} />;
}

function Waiting(): VNode | null {
  const raffle = useQuery('raffle', {}, { everyMs: RAFFLE_REFRESH_MS });
  return raffle && <Following raffle={raffle} />;
}

/** Covers a board for as long as the organiser has the draw on. */
export function RaffleOverlay(): VNode | null {
  const { state, settings } = view().fair;
  return state === 'finalised' && settings.raffleTicketCents !== null ? <Waiting /> : null;
}
