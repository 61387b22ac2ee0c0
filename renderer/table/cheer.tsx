// The end of a round, felt in proportion: sparkles for a small win, a banner and confetti for a big one.
import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { signedMoneyText } from '../../main/contract/money';
import { Name } from '../controls/name';
import { view } from '../link/booth';
import { burstFor, confettiFor } from '../pieces/celebration';
import type { Point } from '../pieces/plane';
import { WIN_SIZES, winSize } from '../pieces/win-size';
import type { Winnings, WinSize } from '../pieces/win-size';
import type { Scene } from '../stage/scene';
import { playSound } from '../stage/sound';
import './cheer.css';

const BANNER_MS = 3200;

type SeatResult = Winnings & { seat: number; at: Point };

const banner = signal<{ size: WinSize; name: string; netCents: number } | null>(null);

/** For a game that settles all its seats at once. The best of their results sets the tone. */
export function soundResults(results: readonly Winnings[]): void {
  const bestCents = Math.max(...results.map(({ netCents }) => netCents));
  playSound(bestCents > 0 ? 'win' : bestCents < 0 ? 'loss' : 'push');
}

export function cheer({ root, timeline }: Scene, results: readonly SeatResult[]): void {
  const { fair, table } = view();
  const wins = results.flatMap((result) => {
    const size = winSize(result, fair.settings.startingCents);
    return size ? { ...result, size } : [];
  });
  for (const { at, size } of wins) burstFor(root, timeline, at, size);
  const [best] = wins.sort(
    (a, b) => WIN_SIZES.indexOf(b.size) - WIN_SIZES.indexOf(a.size) || b.netCents - a.netCents,
  );
  if (best?.size === 'big' || best?.size === 'huge') {
    playSound('fanfare');
    confettiFor(root, timeline, best.size);
    banner.value = { ...best, name: table.seats[best.seat]?.name ?? '' };
  }
}

/** The round's own announcement says the same to a screen reader. */
export function CheerBanner(): VNode | null {
  const shown = banner.value;
  useEffect(() => {
    if (!shown) return undefined;
    const timer = setTimeout(() => (banner.value = null), BANNER_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  useEffect(() => () => void (banner.value = null), []);
  if (!shown) return null;
  return (
    <p class={`cheer ${shown.size}`} aria-hidden="true">
      <span>
        <b>{shown.size === 'huge' ? t`What a win!` : t`Big win!`}</b> <Name name={shown.name} />
      </span>{' '}
      <strong>{signedMoneyText(shown.netCents)}</strong>
    </p>
  );
}
