import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { RealRoundView, WheelView } from '../../../../main/contract/games/real-round';
import { colourOf, WHEELS } from '../../../../main/contract/games/roulette';
import { signedMoneyText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { Name } from '../../../controls/name';
import { toneOf } from '../../../controls/tone';
import { send, view } from '../../../link/booth';
import { CancelButton, ConfirmButton } from '../../../staff/dealer/round-buttons';
import { boxStyle } from '../../../table/position';
import { cellsOf } from '../layout-geometry';
import { colourInWords, pocketInWords } from '../words';

type WheelRound = RealRoundView & WheelView;

/** The layout's own numbers become the buttons, and the preview covers the painted wheel. */
export function WheelResult({ real: { pocket, payouts } }: { real: WheelRound }): VNode {
  const { rules, seats } = view().table;
  const { wheel } = rules.roulette;
  const cells = cellsOf(wheel).filter(({ id }) => WHEELS[wheel].includes(id));
  return (
    <>
      <div role="group" aria-label={t`Numbers`}>
        {cells.map((cell) => (
          <Button
            key={cell.id}
            look="bare"
            class="wheel-number"
            style={boxStyle(cell)}
            label={pocketInWords(cell.id)}
            pressed={cell.id === pocket}
            onPress={() => send('mark-pocket', { pocket: cell.id })}
          />
        ))}
      </div>
      <div class="panel wheel-preview">
        <p class={`pocket winning ${pocket === null ? '' : colourOf(pocket)}`}>
          {pocket ?? '?'} {pocket !== null && <small>{colourInWords(pocket)}</small>}
        </p>
        {pocket === null && <h2>{t`No more bets`}</h2>}
        <ul aria-label={t`Payouts`}>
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
          ? t`Spin the wheel. Then tap the winning number on the table.`
          : t`Is the ball in ${{ pocket: real.pocket }}? Confirm, or tap another number.`}
      </p>
      <ConfirmButton real={real} />
    </>
  );
}
