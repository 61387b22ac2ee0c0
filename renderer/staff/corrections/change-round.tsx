import { t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { RoundChange } from '../../../main/contract/commands/dealer';
import type { ChangedPayout, RoundPreview } from '../../../main/contract/games/round-change';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { signedMoneyText } from '../../../main/contract/money';
import { sayAll } from '../../../main/contract/refusal';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { toneOf } from '../../controls/tone';
import type { StaffGameScreen } from '../../games/staff-screen';
import { ask, send } from '../../link/booth';
import { ChangeBet } from './change-bet';
import { ReasonDialog } from './reason-dialog';
import './change-round.css';

function PayoutChange({ name, paidCents, netCents }: ChangedPayout): VNode {
  const isSame = netCents === paidCents;
  return (
    <li class={isSame ? '' : 'changed'}>
      <Name name={name} />{' '}
      <b class={toneOf(netCents ?? 0)}>{netCents === null ? '?' : signedMoneyText(netCents)}</b>{' '}
      <small>{isSame ? t`no change` : t`was ${{ net: signedMoneyText(paidCents) }}`}</small>
    </li>
  );
}

interface ChangeRoundProps {
  roundId: number;
  screen: StaffGameScreen;
  /** The usual reasons for a change at this kind of table. */
  reasons: Message[];
  onClose: () => void;
}

/** The dealer taps what really happened, and sees what each player would get before any money moves. */
export function ChangeRound({ roundId, screen, reasons, onClose }: ChangeRoundProps): VNode | null {
  const [shown, setShown] = useState<(RoundPreview & { changes: RoundChange[] }) | null>(null);
  const [task, setTask] = useState<'bet' | 'confirm' | null>(null);
  // Ahead of what is shown, so that a quick tap builds on one that is yet to be answered.
  const tapped = useRef<RoundChange[]>([]);
  const preview = async (changes: RoundChange[]): Promise<boolean> => {
    const before = tapped.current;
    tapped.current = changes;
    const reply = await send('preview-round', { roundId, changes });
    if (reply) setShown({ ...reply.result, changes });
    else if (tapped.current === changes) tapped.current = before;
    return reply !== null;
  };
  const add = (change: RoundChange): Promise<boolean> => preview([...tapped.current, change]);
  useEffect(() => void preview([]).then((isPossible) => isPossible || onClose()), []);
  if (!shown) return null;
  const { changes, payouts, play } = shown;
  const whyNot = shown.whyNotWords ? sayAll(shown.whyNotWords) : shown.whyNot;
  return (
    <Dialog
      title={t`What really happened in round ${roundId}?`}
      onClose={onClose}
      class="change-round"
    >
      {screen.Facts && <screen.Facts preview={shown} onChange={add} />}
      <ul class={`change-payouts ${play.kind}`} aria-label={t`Payouts`}>
        {payouts.map((payout) => (
          <PayoutChange key={payout.seat} {...payout} />
        ))}
      </ul>
      <div class="change-footer">
        <Button
          disabled={changes.length === 0 && t`There is nothing to undo.`}
          onPress={() => preview(tapped.current.slice(0, -1))}
        >
          <Undo2 size={28} /> {t`Undo`}
        </Button>
        <Button onPress={() => setTask('bet')}>{t`Change a bet`}</Button>
        <p role="status">
          {changes.length === 0
            ? t`Tap what really happened. No money moves until you confirm.`
            : (whyNot ?? t`Check the payouts, then confirm.`)}
        </p>
        <Button
          look="gold"
          disabled={whyNot}
          onPress={() => setTask('confirm')}
        >{t`Confirm`}</Button>
      </div>
      {task === 'bet' && (
        <ChangeBet
          preview={shown}
          SpotPicker={screen.SpotPicker}
          onChange={add}
          onClose={() => setTask(null)}
        />
      )}
      {task === 'confirm' && (
        <ReasonDialog
          title={t`Why is round ${roundId} being changed?`}
          action={t`Change`}
          presets={[...reasons.map(say), t`Wrong bet taken`]}
          submit={async (reasoned) => {
            const reply = await ask('change-round', { roundId, changes, ...reasoned });
            if (reply.ok) onClose();
            return reply;
          }}
          onClose={() => setTask(null)}
        />
      )}
    </Dialog>
  );
}
