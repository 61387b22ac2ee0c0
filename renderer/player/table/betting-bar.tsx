import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { moneyText } from '../../../main/contract/money';
import { Name } from '../../controls/name';
import { view } from '../../link/booth';
import { BetControls } from '../../table/bet-controls';
import { usePlace } from '../../table/seat-ranks';
import { bettor } from '../../table/selection';
import { placeInWords } from '../../table/standing-words';
import { NoBets } from './no-bets';
import { AccountTools, LeaveButton } from './player-tools';
import { ReadyButton } from './ready-button';

/** A lone player's controls, across the whole width of the table. */
export function BettingBar(): VNode | null {
  const { limits } = view().table;
  const sitter = bettor.value;
  const place = usePlace(sitter?.seat.playerId);
  if (!sitter) return null;
  const { seat } = sitter;
  const [least, most] = [moneyText(limits.minCents), moneyText(limits.maxCents)];
  return (
    <>
      {!seat.locked && (
        <div class="player-tools">
          <LeaveButton {...sitter} />
          <AccountTools {...sitter} />
        </div>
      )}
      {seat.may.bet ? (
        <>
          <p class="whose-bet">
            <Name name={seat.name} />{' '}
            <small>
              {seat.playerId === null
                ? t`Unranked: ${least} to ${most}`
                : t`Bet ${least} to ${most}`}
            </small>{' '}
            {place && <small class="own-place">{placeInWords(place)}</small>}
          </p>
          <BetControls {...sitter} />
          <ReadyButton {...sitter} />
        </>
      ) : (
        <NoBets {...sitter} />
      )}
    </>
  );
}
