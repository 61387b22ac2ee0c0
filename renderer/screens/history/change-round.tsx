import './change-round.css';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { RoundChange } from '../../../main/contract/commands/dealer';
import { signedDollars } from '../../../main/contract/money';
import type { ChangedPayout, RoundPreview } from '../../../main/contract/round-change';
import { colourOf, WHEELS } from '../../../main/contract/roulette';
import type { Pocket, WheelName } from '../../../main/contract/roulette';
import type { TableMode } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { ask, send } from '../../link/booth';
import { DealerResults, SeatMarks } from '../dealer/quick-marks';
import { ChangeCards } from './change-cards';
import { ReasonDialog } from './reason-dialog';
import { toneOf } from './words';

type OnChange = (change: RoundChange) => unknown;

/** For each way of running a table whose rounds a dealer can change. */
export const CHANGE_WORDS: Partial<Record<TableMode, { action: string; presets: string[] }>> = {
  wheel: { action: 'Change the number', presets: ['Wrong number tapped', 'Misread the wheel'] },
  quick: {
    action: 'Change the marks',
    presets: ['Wrong result tapped', 'Missed a double or split', 'Miscounted a hand'],
  },
  guided: { action: 'Change the cards', presets: ['Wrong card tapped', 'Wrong call tapped'] },
};

interface NumbersProps {
  wheel: WheelName;
  pocket: Pocket | null;
  onChange: OnChange;
}

/** As they lie on the layout: the zeros, then columns of three that count upwards. */
function Numbers({ wheel, pocket: chosen, onChange }: NumbersProps): VNode {
  const zeroRows = wheel === 'double-zero' ? { '00': '1 / 4', '0': '4 / 7' } : { '0': '1 / 7' };
  const placeOf = (pocket: Pocket): Record<string, string | number | undefined> => ({
    gridColumn: Math.ceil(+pocket / 3) + 1,
    gridRow: +pocket ? `${5 - 2 * ((+pocket - 1) % 3)} / span 2` : zeroRows[pocket as '0'],
  });
  return (
    <div class="change-numbers" role="group" aria-label="Numbers">
      {WHEELS[wheel]
        .toSorted((a, b) => +a - +b)
        .map((pocket) => (
          <Button
            key={pocket}
            look="bare"
            class={colourOf(pocket)}
            style={placeOf(pocket)}
            label={`${pocket} ${colourOf(pocket)}`}
            pressed={pocket === chosen}
            onPress={() => onChange({ type: 'mark-pocket', pocket })}
          >
            {pocket}
          </Button>
        ))}
    </div>
  );
}

function Facts({ preview, onChange }: { preview: RoundPreview; onChange: OnChange }): VNode {
  const { play, payouts } = preview;
  if (play.kind === 'wheel') return <Numbers {...play} onChange={onChange} />;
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
      <b class={toneOf(netCents ?? 0)}>{netCents === null ? '?' : signedDollars(netCents)}</b>{' '}
      <small>{isSame ? 'no change' : `was ${signedDollars(paidCents)}`}</small>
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
  const [isConfirming, setConfirming] = useState(false);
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
  useEffect(() => void preview([]).then((isPossible) => isPossible || onClose()), []);
  if (!shown) return null;
  const { changes, payouts, whyNot, play } = shown;
  return (
    <Dialog
      title={`What really happened in round ${roundId}?`}
      onClose={onClose}
      class="change-round"
    >
      <Facts preview={shown} onChange={(change) => preview([...tapped.current, change])} />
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
        <p role="status">
          {changes.length === 0
            ? 'Tap what really happened. No money moves until you confirm.'
            : (whyNot ?? 'Check the payouts, then confirm.')}
        </p>
        <Button look="gold" disabled={whyNot} onPress={() => setConfirming(true)}>
          Confirm
        </Button>
      </div>
      {isConfirming && (
        <ReasonDialog
          title={`Why is round ${roundId} being changed?`}
          action="Change"
          presets={words.presets}
          submit={async (reasoned) => {
            const reply = await ask('change-round', { roundId, changes, ...reasoned });
            if (reply.ok) onClose();
            return reply;
          }}
          onClose={() => setConfirming(false)}
        />
      )}
    </Dialog>
  );
}
