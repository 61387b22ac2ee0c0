import type { VNode } from 'preact';
import type { PrizeGiving } from '../../../../main/contract/commands/desk';
import { moneyText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { Remark } from '../slow-command';
import { tieWords } from './tie-dialog';

interface FinaliseProps {
  giving: PrizeGiving;
  onConfirm: () => unknown;
  onClose: () => void;
}

/** Lists what is still loose, before the results are made final. */
export function FinaliseDialog({ giving, onConfirm, onClose }: FinaliseProps): VNode {
  const { openRounds, chipsOut, tie } = giving;
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title="Make the results final?" onClose={onClose} class="confirm desk-finalise">
      {openRounds.length === 0 ? (
        <Remark tone="done">Every round has finished.</Remark>
      ) : (
        <>
          <Remark tone="failed">These rounds must finish first.</Remark>
          <ul class="desk-list desk-lines scrolls" aria-label="Open rounds" tabIndex={0}>
            {openRounds.map(({ boothId, game, mode, names }) => (
              <li key={boothId}>
                <b>{game === 'blackjack' ? 'Blackjack' : 'Roulette'}</b>{' '}
                <span>
                  {names.join(', ')}, at {boothId === 'home' ? 'this' : 'another'} booth.{' '}
                  {mode === 'self'
                    ? 'It ends by itself if nobody plays.'
                    : 'Finish or void it in dealer mode.'}
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      {chipsOut.length === 0 ? (
        <Remark tone="done">No chips are out.</Remark>
      ) : (
        <>
          <Remark tone="failed">
            These chips are not cashed in, so they will not count. The cashier is in dealer mode.
          </Remark>
          <ul class="desk-list desk-lines scrolls" aria-label="Chips not cashed in" tabIndex={0}>
            {chipsOut.map(({ playerId, name, cents }) => (
              <li key={playerId}>
                <b>{moneyText(cents)}</b> <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
      {tie?.settledBy === null && (
        <Remark tone="failed">
          {tieWords(tie)} Settle the tie before or after finalising. Until then, no file of final
          results is saved.
        </Remark>
      )}
      <p class="lead">After this, no money moves.</p>
      <div class="row">
        <Button onPress={onClose}>Not yet</Button>
        <Button
          look="gold"
          disabled={openRounds.length > 0 && 'The rounds above must finish first.'}
          onPress={confirm}
        >
          Make them final
        </Button>
      </div>
    </Dialog>
  );
}
