import './change-round.css';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { RoundChange } from '../../../main/contract/commands/dealer';
import { signedMoneyText } from '../../../main/contract/money';
import type { ChangedPayout, RoundPreview } from '../../../main/contract/games/round-change';
import type { TableMode } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { ask, send } from '../../link/booth';
import { DealerResults, SeatMarks } from '../dealer/quick-marks';
import { ChangeBet } from '../../shared/history/change-bet';
import { ChangeCards } from './change-cards';
import { NumberGrid } from '../../shared/history/number-grid';
import { ReasonDialog } from './reason-dialog';
import { toneOf } from '../../shared/history/words';

type OnChange = (change: RoundChange) => unknown;

/** For each way of running a table whose rounds a dealer can change. */
export const CHANGE_WORDS: Partial<Record<TableMode, { action: string; presets: string[] }>> = {
  wheel: { action: 'Change the number', presets: ['Wrong number tapped', 'Misread the wheel'] },
  quick: {
    action: 'Change the marks',
    presets: ['Wrong result tapped', 'Missed a double or split'],
  },
  guided: { action: 'Change the cards', presets: ['Wrong card tapped', 'Wrong call tapped'] },
};

function Facts({ preview, onChange }: { preview: RoundPreview; onChange: OnChange }): VNode {
  const { play, payouts } = preview;
  if (play.kind === 'wheel') {
    const choose = (pocket: string): unknown => onChange({ type: 'mark-pocket', pocket });
    return <NumberGrid wheel={play.wheel} chosen={play.pocket} onChoose={choose} />;
  }
  if (play.kind === 'guided') return <ChangeCards taps={play.taps} {...{ payouts, onChange }} />;
  return (
    <>
      <div class="change-marks">
        {payouts.map((payout) => {
          const marked = play.seats.find(({ seat }) => seat === payout.seat);
          const shown = { name: payout.name, rules: play.rules, onMark: onChange };
          return marked && <SeatMarks key={payout.seat} {...{ marked, ...shown }} />;
        })}
      </div>
      <div class="row">
        <DealerResults dealer={play.dealer} onMark={onChange} />
      </div>
    </>
  );
}

function PayoutChange({ name, paidCents, netCents }: ChangedPayout): VNode {
  const isSame = netCents === paidCents;
  return (
    <li class={isSame ? '' : 'changed'}>
      <Name name={name} />{' '}
      <b class={toneOf(netCents ?? 0)}>{netCents === null ? '?' : signedMoneyText(netCents)}</b>{' '}
      <small>{isSame ? 'no change' : `was ${signedMoneyText(paidCents)}`}</small>
    </li>
  );
}

interface ChangeRoundProps {
  roundId: number;
  words: { action: string; presets: string[] };
  onClose: () => void;
}

/** The dealer taps what really happened, and sees what each player would get before any money moves. */
export function ChangeRound({ roundId, words, onClose }: ChangeRoundProps): VNode | null {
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
  const { changes, payouts, whyNot, play } = shown;
  return (
    <Dialog
      title={`What really happened in round ${roundId}?`}
      onClose={onClose}
      class="change-round"
    >
      <Facts preview={shown} onChange={add} />
      <ul class={`change-payouts ${play.kind}`} aria-label="Payouts">
        {payouts.map((payout) => (
          <PayoutChange key={payout.seat} {...payout} />
        ))}
      </ul>
      <div class="change-footer">
        <Button
          disabled={changes.length === 0 && 'There is nothing to undo.'}
          onPress={() => preview(tapped.current.slice(0, -1))}
        >
          <Undo2 size={28} /> Undo
        </Button>
        <Button onPress={() => setTask('bet')}>Change a bet</Button>
        <p role="status">
          {changes.length === 0
            ? 'Tap what really happened. No money moves until you confirm.'
            : (whyNot ?? 'Check the payouts, then confirm.')}
        </p>
        <Button look="gold" disabled={whyNot} onPress={() => setTask('confirm')}>
          Confirm
        </Button>
      </div>
      {task === 'bet' && <ChangeBet preview={shown} onChange={add} onClose={() => setTask(null)} />}
      {task === 'confirm' && (
        <ReasonDialog
          title={`Why is round ${roundId} being changed?`}
          action="Change"
          presets={[...words.presets, 'Wrong bet taken']}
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
