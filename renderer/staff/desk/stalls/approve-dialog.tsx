import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_FLOAT_CENTS } from '../../../../main/contract/commands/stalls';
import type { DeskStall, JudgedDesign } from '../../../../main/contract/commands/stalls';
import { moneyText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { Confirm, Dialog } from '../../../controls/dialog';
import { send, view } from '../../../link/booth';
import { AmountRow } from './amount-row';
import { favoursPlayers, Judging, topPrizeCents } from './judging';

interface ApproveProps {
  stall: DeskStall;
  draft: JudgedDesign;
  onClose: () => void;
}

/** Enough for a run of bad luck: five top prizes, and no less than a player starts with. */
function usualFloatCents(draft: JudgedDesign): number {
  const cents = Math.max(view().fair.settings.startingCents, 5 * topPrizeCents(draft));
  return Math.min(MOST_FLOAT_CENTS, Math.ceil(cents / 100) * 100);
}

/** It keeps the draft that it opened with, so that nobody approves what they have not seen. */
export function ApproveDialog(props: ApproveProps): VNode {
  const [{ stall, draft }] = useState(props);
  const { onClose } = props;
  const { stallId, revision, approved } = stall;
  const [floatCents, setFloat] = useState(approved ? stall.floatCents : usualFloatCents(draft));
  const [isAskingAgain, setAskingAgain] = useState(false);
  const approve = async (mayFavourPlayers: boolean): Promise<void> => {
    await send('approve-stall', { stallId, revision, floatCents, mayFavourPlayers });
    onClose();
  };
  const [name, top] = [draft.design.name, moneyText(topPrizeCents(draft))];
  return (
    <Dialog title={t`Approve ${name}?`} onClose={onClose} class="stall-approval">
      <Judging judged={draft} />
      <AmountRow
        label={t`Float`}
        hint={t`The stall pays prizes from this, and stops if it could not pay one. Its top prize is ${top}.`}
        cents={floatCents}
        step={10}
        onChange={setFloat}
      />
      <Button
        look="gold"
        onPress={() => (favoursPlayers(draft) ? setAskingAgain(true) : approve(false))}
      >
        {approved ? t`Approve the changes` : t`Approve and open`}
      </Button>
      {isAskingAgain && (
        <Confirm
          title={t`This game favours the player`}
          action={t`Approve it anyway`}
          onConfirm={() => approve(true)}
          onClose={() => setAskingAgain(false)}
        >{t`On average it pays out more than it takes. Whoever plays it most will gain most, which could decide the contest, and its float will run out.`}</Confirm>
      )}
    </Dialog>
  );
}
