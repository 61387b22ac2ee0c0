import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PrizeGiving } from '../../../../main/contract/commands/desk';
import { moneyText } from '../../../../main/contract/money';
import { refusalText } from '../../../../main/contract/refusal-text';
import type { Reply } from '../../../../main/contract/requests';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { gameName } from '../../../games/list';
import { ask } from '../../../link/booth';
import { listText } from '../../../shared/format';
import { Remark } from '../remark';
import { Review } from './review';
import { tieWords } from './tie-dialog';

function whereAndHowToEnd({
  boothId,
  mode,
  names,
  device,
}: PrizeGiving['openRounds'][number]): string {
  if (device !== undefined) {
    return t`${listText(names)}, on the device “${device}”. Finish it there, or revoke the device under Phones to return the bets.`;
  }
  const where =
    boothId === 'home'
      ? t`${listText(names)}, at this booth.`
      : t`${listText(names)}, at another booth.`;
  const how =
    mode === 'self' ? t`It ends by itself if nobody plays.` : t`Finish or void it in dealer mode.`;
  return `${where} ${how}`;
}

interface FinaliseProps {
  giving: PrizeGiving;
  onConfirm: () => unknown;
  onClose: () => void;
}

/** Null until it comes. A failure does not stop the finalising, but the organiser is told. */
function useReview(): Reply<'review-winners'> | null {
  const [reply, setReply] = useState<Reply<'review-winners'> | null>(null);
  useEffect(() => void ask('review-winners', {}).then(setReply), []);
  return reply;
}

/** Lists open rounds, chips still out, any tie and what stands out about the winners, before the results are made final. */
export function FinaliseDialog({ giving, onConfirm, onClose }: FinaliseProps): VNode {
  const { openRounds, chipsOut, tie, phoneHandCount = 0 } = giving;
  const review = useReview();
  // The buttons come with the answer, so that they never move under a finger.
  if (!review) {
    return (
      <Dialog title={t`Looking over the winners`} onClose={onClose} class="confirm">
        <Remark tone="busy">{t`One moment…`}</Remark>
      </Dialog>
    );
  }
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={t`Make the results final?`} onClose={onClose} class="confirm desk-finalise">
      {phoneHandCount > 0 && (
        <Remark tone="failed">
          {plural(phoneHandCount, {
            one: '# hand is still open on a phone. It will stand, which may change the standings.',
            other:
              '# hands are still open on phones. They will stand, which may change the standings.',
          })}
        </Remark>
      )}
      {openRounds.length === 0 ? (
        phoneHandCount === 0 && <Remark tone="done">{t`Every round has finished.`}</Remark>
      ) : (
        <>
          <Remark tone="failed">{t`These rounds must finish first.`}</Remark>
          <ul class="desk-list desk-lines scrolls" aria-label={t`Open rounds`} tabIndex={0}>
            {openRounds.map((round) => (
              <li key={round.boothId}>
                <b>{gameName(round.game)}</b> <span>{whereAndHowToEnd(round)}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      {chipsOut.length === 0 ? (
        <Remark tone="done">{t`No chips are out.`}</Remark>
      ) : (
        <>
          <Remark tone="failed">{t`These chips are not cashed in, so they will not count. The cashier is in dealer mode.`}</Remark>
          <ul class="desk-list desk-lines scrolls" aria-label={t`Chips not cashed in`} tabIndex={0}>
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
          {tieWords(tie)}{' '}
          {t`Settle the tie before or after finalising. Until then, no file of final results is saved.`}
        </Remark>
      )}
      {review?.ok && <Review review={review.result} />}
      {review?.ok === false && (
        <Remark tone="failed">
          {t`The winners could not be looked over.`} {refusalText(review)}
        </Remark>
      )}
      <p class="lead">{t`After this, no money moves.`}</p>
      <div class="row">
        <Button onPress={onClose}>{t`Not yet`}</Button>
        <Button
          look="gold"
          disabled={openRounds.length > 0 && t`The rounds above must finish first.`}
          onPress={confirm}
        >{t`Make them final`}</Button>
      </div>
    </Dialog>
  );
}
