// A real wheel, on a dealer's device.
import './roulette.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { colourOf, WHEELS } from '../../../../main/contract/games/roulette';
import { Button } from '../../../controls/button';
import { Name } from '../../../controls/name';
import { send, view } from '../../../link/booth';
import type { DealerScreens } from '../../../phone/game';
import { netInWords, netTone } from '../../../table/net-words';
import { pocketInWords } from '../words';
import { Layout, useSpots } from './layout';

export const Spots: DealerScreens['Spots'] = ({ seat, onPlace }) => (
  <Layout spots={useSpots()} bets={seat.bets} onPlace={(spot) => onPlace(spot.id)} />
);

export function Round(): VNode | null {
  const { real, rules, seats } = view().table;
  if (real?.kind !== 'wheel') return null;
  const pockets = WHEELS[rules.roulette.wheel].toSorted((a, b) => +a - +b || a.length - b.length);
  return (
    <>
      <p role="status">
        {real.pocket === null
          ? t`Spin the wheel. Then tap the winning number.`
          : t`Is the ball in ${{ pocket: real.pocket }}? Confirm, or tap another number.`}
      </p>
      <div class="pockets" role="group" aria-label={t`Numbers`}>
        {pockets.map((pocket) => (
          <Button
            key={pocket}
            look="bare"
            class={colourOf(pocket)}
            label={pocketInWords(pocket)}
            pressed={pocket === real.pocket}
            onPress={() => send('mark-pocket', { pocket })}
          >
            {pocket}
          </Button>
        ))}
      </div>
      <ul class="payouts" aria-label={t`Payouts`}>
        {real.payouts.map(
          ({ seat, netCents }) =>
            netCents !== null && (
              <li key={seat}>
                <Name name={seats[seat]?.name ?? ''} />{' '}
                <b class={`tag ${netTone(netCents)}`}>{netInWords(netCents)}</b>
              </li>
            ),
        )}
      </ul>
    </>
  );
}
