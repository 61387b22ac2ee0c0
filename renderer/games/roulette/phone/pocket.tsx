import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { colourOf } from '../../../../main/contract/games/roulette';
import type { Pocket } from '../../../../main/contract/games/roulette';
import { moneyText, signedMoneyText } from '../../../../main/contract/money';
import type { ReplayProps } from '../../../phone/game';
import { toneOf } from '../../../controls/tone';
import { colourInWords } from '../words';

export function WinningPocket({ pocket }: { pocket: Pocket }): VNode {
  return (
    <p class={`winning-pocket ${colourOf(pocket)}`}>
      {pocket} <small>{colourInWords(pocket)}</small>
    </p>
  );
}

export function Replay({ story: { play }, seat }: ReplayProps): VNode | null {
  if (play.kind !== 'roulette') return null;
  return (
    <>
      {play.pocket !== null && <WinningPocket pocket={play.pocket} />}
      {play.bets
        .filter((bet) => bet.seat === seat)
        .map(({ name, cents, netCents }) => (
          <p key={name} class="tag">
            {t`${{ amount: moneyText(cents) }} on ${name}`}{' '}
            {netCents !== null && <b class={toneOf(netCents)}>{signedMoneyText(netCents)}</b>}
          </p>
        ))}
    </>
  );
}
