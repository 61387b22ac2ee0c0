import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { moneyText } from '../../../main/contract/money';
import { refusalText } from '../../../main/contract/refusal-text';
import type { Refused } from '../../../main/contract/requests';
import { Button } from '../../controls/button';
import { Confirm, Dialog } from '../../controls/dialog';
import { Problem, TextEntry } from '../../controls/text-entry';
import '../../shared/history/history.css';

export interface Reasoned {
  reason: string;
  takeWhatIsThere: boolean;
}

interface ReasonDialogProps {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  /** Common reasons, to save typing. */
  presets: readonly string[];
  submit: (reasoned: Reasoned) => Promise<{ ok: true } | Refused>;
  onClose: () => void;
}

/** The last step of anything that staff undo: it asks why, and what to do if money is short. */
export function ReasonDialog({
  title,
  action,
  presets,
  submit,
  onClose,
}: ReasonDialogProps): VNode {
  const [reason, setReason] = useState('');
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const isSending = useRef(false);
  const go = async (takeWhatIsThere: boolean): Promise<void> => {
    if (isSending.current) return;
    isSending.current = true;
    const reply = await submit({ reason, takeWhatIsThere });
    if (reply.ok) return onClose();
    isSending.current = false;
    setRefusal(reply);
  };
  const wouldOverdraw = refusal?.code === 'would-overdraw';
  return (
    <Dialog title={title} onClose={onClose} class="reason-dialog">
      <TextEntry
        label={t`Reason`}
        capitals="first"
        value={reason}
        onChange={setReason}
        action={action}
        onSubmit={() => go(false)}
      >
        <div class="row" role="group" aria-label={t`Common reasons`}>
          {presets.map((preset) => (
            <Button
              key={preset}
              look="quiet"
              pressed={preset === reason}
              onPress={() => setReason(preset)}
            >
              {preset}
            </Button>
          ))}
        </div>
        <Problem text={wouldOverdraw ? null : refusal && refusalText(refusal)} />
      </TextEntry>
      {wouldOverdraw && (
        <Confirm
          title={t`Not enough money`}
          action={t`Take what is there`}
          onConfirm={() => go(true)}
          onClose={() => setRefusal(null)}
        >
          {refusalText(refusal)} {t`A balance never goes below ${moneyText(0)}.`}
        </Confirm>
      )}
    </Dialog>
  );
}
