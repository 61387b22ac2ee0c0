// Who won most, beside how the whole room did, so that a few winners never stand for everybody.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import type { RoomResult } from '../../../main/contract/room';
import { Name } from '../../controls/name';
import { view } from '../../link/booth';
import { confettiFor } from '../../pieces/celebration';
import { winSize } from '../../pieces/win-size';
import type { WinSize } from '../../pieces/win-size';
import type { Scene } from '../../stage/scene';
import { playSound } from '../../stage/sound';

const MOST_SHOWN = 5;

function sizeOf({ winners: [best] }: RoomResult): WinSize | null {
  if (!best) return null;
  const { netCents, stakedCents: stakeCents } = best;
  return winSize({ netCents, stakeCents }, view().fair.settings.startingCents);
}

export function cheerRoom({ root, timeline }: Scene, result: RoomResult): void {
  const size = sizeOf(result);
  const isBig = size === 'big' || size === 'huge';
  playSound(isBig ? 'fanfare' : size ? 'win' : result.lost > 0 ? 'loss' : 'push');
  if (size) confettiFor(root, timeline, size);
}

function roomsNet({ netCents, stakedCents }: RoomResult): string {
  const [amount, staked] = [moneyText(Math.abs(netCents)), moneyText(stakedCents)];
  if (netCents === 0) return t`The room bet ${staked} and broke even.`;
  return netCents > 0
    ? t`The room bet ${staked} and is ${amount} up.`
    : t`The room bet ${staked} and is ${amount} down.`;
}

export function Winners({ result }: { result: RoomResult }): VNode {
  const { winners, won, pushed, lost } = result;
  const shares = [
    ['won', won, plural(won, { one: '# won', other: '# won' })],
    ['even', pushed, plural(pushed, { one: '# broke even', other: '# broke even' })],
    ['lost', lost, plural(lost, { one: '# lost', other: '# lost' })],
  ] as const;
  const shown = shares.filter(([, count]) => count > 0);
  return (
    <section class={`panel stage-panel stage-winners ${sizeOf(result) ?? 'none'}`} role="status">
      <h2>{winners.length > 0 ? t`Who won most` : t`No winners this time`}</h2>
      <ol>
        {winners.slice(0, MOST_SHOWN).map(({ playerId, name, netCents }, place) => (
          <li
            key={playerId}
            class={netCents === winners[0]?.netCents ? 'top' : ''}
            style={{ '--place': place, '--letters': name.length }}
          >
            <Name name={name} /> <strong>{signedMoneyText(netCents)}</strong>
          </li>
        ))}
      </ol>
      <div class="stage-shares" aria-hidden="true">
        {shown.map(([kind, count]) => (
          <i key={kind} class={kind} style={{ flexGrow: count }} />
        ))}
      </div>
      <p class="stage-share-words">
        {shown.map(([kind, , words]) => (
          <span key={kind} class={kind}>
            {words}{' '}
          </span>
        ))}
      </p>
      <p>{roomsNet(result)}</p>
    </section>
  );
}
