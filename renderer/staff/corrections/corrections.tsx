import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundStory, StorySeat } from '../../../main/contract/history';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { AmountPad, centsTyped, typedFor } from '../../controls/amount-pad';
import { Button } from '../../controls/button';
import { Choice } from '../../controls/choice';
import { Dialog } from '../../controls/dialog';
import { ask } from '../../link/booth';
import { ReasonDialog } from './reason-dialog';

interface AmountDialogProps {
  title: string;
  lead: string;
  /** The words for each direction that the money can go. */
  signs: readonly (readonly [number, string])[];
  startCents?: number;
  /** The amount that would change nothing. */
  sameCents: number;
  onAmount: (cents: number) => void;
  onClose: () => void;
}

function AmountDialog(props: AmountDialogProps): VNode {
  const [sign, setSign] = useState(1);
  const [typed, setTyped] = useState(props.startCents ? typedFor(props.startCents) : '');
  const cents = sign * centsTyped(typed);
  const type = (text: string): void => {
    setTyped(text);
    setSign(sign || 1);
  };
  return (
    <Dialog title={props.title} onClose={props.onClose} class="amount-dialog">
      <p class="lead">{props.lead}</p>
      <Choice label="Direction" options={props.signs} value={sign} onChoose={setSign} />
      <AmountPad typed={sign === 0 ? '' : typed} onChange={type} />
      <Button
        look="gold"
        disabled={cents === props.sameCents && 'That would change nothing. Type another amount.'}
        onPress={() => props.onAmount(cents)}
      >
        Next
      </Button>
    </Dialog>
  );
}

interface AdjustProps {
  playerId: number;
  name: string;
  balanceCents: number;
  onClose: () => void;
}

export function AdjustBalance({ playerId, name, balanceCents, onClose }: AdjustProps): VNode {
  const [cents, setCents] = useState<number | null>(null);
  return cents === null ? (
    <AmountDialog
      title="Adjust a balance"
      lead={`${name} has ${moneyText(balanceCents)}.`}
      signs={[
        [1, 'Give'],
        [-1, 'Take away'],
      ]}
      sameCents={0}
      onAmount={setCents}
      onClose={onClose}
    />
  ) : (
    <ReasonDialog
      title={
        cents > 0 ? `Give ${name} ${moneyText(cents)}` : `Take ${moneyText(-cents)} from ${name}`
      }
      action="Adjust"
      presets={['Settles a dispute', 'A penalty', 'A bonus']}
      submit={(reasoned) => ask('adjust-balance', { playerId, cents, ...reasoned })}
      onClose={onClose}
    />
  );
}

interface CorrectProps {
  roundId: number;
  playerId: number;
  seat: StorySeat;
  onClose: () => void;
}

export function CorrectRound({ roundId, playerId, seat, onClose }: CorrectProps): VNode {
  const [netCents, setNetCents] = useState<number | null>(null);
  const was = signedMoneyText(seat.netCents);
  return netCents === null ? (
    <AmountDialog
      title={`Correct round ${roundId}`}
      lead={`${seat.name} staked ${moneyText(seat.stakedCents)} and got ${was}. What is right?`}
      signs={[
        [1, 'Won'],
        [0, 'Push'],
        [-1, 'Lost'],
      ]}
      startCents={seat.stakedCents}
      sameCents={seat.netCents}
      onAmount={setNetCents}
      onClose={onClose}
    />
  ) : (
    <ReasonDialog
      title={`${seat.name}: ${signedMoneyText(netCents)} instead of ${was}`}
      action="Correct"
      presets={['Wrong bet taken', 'Wrong call tapped', 'Settles a dispute']}
      submit={(reasoned) => ask('correct-round', { roundId, playerId, netCents, ...reasoned })}
      onClose={onClose}
    />
  );
}

export function VoidRound({ story, onClose }: { story: RoundStory; onClose: () => void }): VNode {
  const { roundId, seats } = story;
  const whom = seats.length === 1 ? seats[0]?.name : 'everyone in it';
  return (
    <ReasonDialog
      title={`Void round ${roundId} for ${whom}`}
      action="Void"
      presets={['Misdeal', 'Bets taken too late', 'Wrong player seated']}
      submit={(reasoned) => ask('void-round', { roundId, ...reasoned })}
      onClose={onClose}
    />
  );
}
