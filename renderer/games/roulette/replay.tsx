import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { colourOf } from '../../../main/contract/games/roulette';
import type { StoryBet } from '../../../main/contract/history';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { sayAll } from '../../../main/contract/refusal';
import { toneOf } from '../../controls/tone';
import { ReplaySeats } from '../../shared/history/replay-seats';
import type { ReplayProps } from '../game-screen';
import { colourInWords } from './words';

function SpotBet({ name, words, cents, netCents }: StoryBet): VNode {
  return (
    <p class="replay-bet">
      {t`${{ amount: moneyText(cents) }} on ${{ spot: sayAll(words ?? name) }}`}{' '}
      {netCents !== null && <b class={toneOf(netCents)}>{signedMoneyText(netCents)}</b>}
    </p>
  );
}

export function RouletteReplay({ story: { play, seats }, playerId }: ReplayProps): VNode | null {
  if (play.kind !== 'roulette') return null;
  const { pocket, bets } = play;
  return (
    <div class="replay-felt">
      <div class="replay-dealer">
        {pocket !== null && (
          <p class={`pocket winning ${colourOf(pocket)}`}>
            {pocket} <small>{colourInWords(pocket)}</small>
          </p>
        )}
      </div>
      <ReplaySeats seats={seats} playerId={playerId}>
        {(index) => bets.map((bet) => bet.seat === index && <SpotBet key={bet.name} {...bet} />)}
      </ReplaySeats>
    </div>
  );
}
