import type { VNode } from 'preact';
import type { RealRoundView, WheelView } from '../../../main/contract/games/real-round';
import { colourOf, WHEELS } from '../../../main/contract/games/roulette';
import { signedMoneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Name } from '../../controls/name';
import { cellsOf } from '../../games/roulette/layout-geometry';
import { send, view } from '../../link/booth';
import { toneOf } from '../../shared/history/words';
import { boxStyle } from '../../table/position';
import { CancelButton, ConfirmButton } from './round-buttons';

type WheelRound = RealRoundView & WheelView;

/** The layout's own numbers become the buttons, and the preview covers the painted wheel. */
export function WheelResult({ real: { pocket, payouts } }: { real: WheelRound }): VNode {
  const { rules, seats } = view().table;
  const { wheel } = rules.roulette;
  const cells = cellsOf(wheel).filter(({ id }) => WHEELS[wheel].includes(id));
  return (
    <>
      <div role="group" aria-label="Numbers">
        {cells.map((cell) => (
          <Button
            key={cell.id}
            look="bare"
            class="wheel-number"
            style={boxStyle(cell)}
            label={`${cell.id} ${colourOf(cell.id)}`}
            pressed={cell.id === pocket}
            onPress={() => send('mark-pocket', { pocket: cell.id })}
          />
        ))}
      </div>
      <div class="panel wheel-preview">
        <p class={`pocket winning ${pocket === null ? '' : colourOf(pocket)}`}>
          {pocket ?? '?'} {pocket !== null && <small>{colourOf(pocket)}</small>}
        </p>
        {pocket === null && <h2>No more bets</h2>}
        <ul aria-label="Payouts">
          {payouts.map(
            ({ seat, netCents }) =>
              netCents !== null && (
                <li key={seat}>
                  <Name name={seats[seat]?.name ?? ''} />{' '}
                  <b class={toneOf(netCents)}>{signedMoneyText(netCents)}</b>
                </li>
              ),
          )}
        </ul>
      </div>
    </>
  );
}

export function WheelControls({ real }: { real: WheelRound }): VNode {
  return (
    <>
      <CancelButton real={real} />
      <p class="lead dealer-prompt">
        {real.pocket === null
          ? 'Spin the wheel. Then tap the winning number on the table.'
          : `Is the ball in ${real.pocket}? Confirm, or tap another number.`}
      </p>
      <ConfirmButton real={real} />
    </>
  );
}
