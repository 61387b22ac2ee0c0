// What staff can put right with money alone: a balance, one player's result, or a whole round.
// Each ends by asking for a reason, which goes on the record.
import { t } from '@lingui/core/macro';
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
      <Choice label={t`Direction`} options={props.signs} value={sign} onChoose={setSign} />
      <AmountPad typed={sign === 0 ? '' : typed} onChange={type} />
      <Button
        look="gold"
        disabled={cents === props.sameCents && t`That would change nothing. Type another amount.`}
        onPress={() => props.onAmount(cents)}
      >{t`Next`}</Button>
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
      title={t`Adjust a balance`}
      lead={t`${name} has ${moneyText(balanceCents)}.`}
      signs={[
        [1, t`Give`],
        [-1, t`Take away`],
      ]}
      sameCents={0}
      onAmount={setCents}
      onClose={onClose}
    />
  ) : (
    <ReasonDialog
      title={
        cents > 0 ? t`Give ${name} ${moneyText(cents)}` : t`Take ${moneyText(-cents)} from ${name}`
      }
      action={t`Adjust`}
      presets={[t`Settles a dispute`, t`A penalty`, t`A bonus`]}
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
      title={t`Correct round ${roundId}`}
      lead={t`${seat.name} staked ${moneyText(seat.stakedCents)} and got ${was}. What is right?`}
      signs={[
        [1, t`Won`],
        [0, t`Push`],
        [-1, t`Lost`],
      ]}
      startCents={seat.stakedCents}
      sameCents={seat.netCents}
      onAmount={setNetCents}
      onClose={onClose}
    />
  ) : (
    <ReasonDialog
      title={t`${seat.name}: ${signedMoneyText(netCents)} instead of ${was}`}
      action={t`Correct`}
      presets={[t`Wrong bet taken`, t`Wrong call tapped`, t`Settles a dispute`]}
      submit={(reasoned) => ask('correct-round', { roundId, playerId, netCents, ...reasoned })}
      onClose={onClose}
    />
  );
}

export function VoidRound({ story, onClose }: { story: RoundStory; onClose: () => void }): VNode {
  const { roundId, seats } = story;
  const onlyName = seats.length === 1 && seats[0]?.name;
  return (
    <ReasonDialog
      title={
        onlyName
          ? t`Void round ${roundId} for ${onlyName}`
          : t`Void round ${roundId} for everyone in it`
      }
      action={t`Void`}
      presets={[t`Misdeal`, t`Bets taken too late`, t`Wrong player seated`]}
      submit={(reasoned) => ask('void-round', { roundId, ...reasoned })}
      onClose={onClose}
    />
  );
}
