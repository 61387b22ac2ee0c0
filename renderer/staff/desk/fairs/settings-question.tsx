import './backups.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { FairLine } from '../../../../main/contract/commands/fairs';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';

interface SettingsQuestionProps {
  fairs: FairLine[];
  onAnswer: (keepRehearsalSettings: boolean) => unknown;
  onClose: () => void;
}

/** Asked whenever a new real fair follows a rehearsal. */
export function SettingsQuestion({ fairs, onAnswer, onClose }: SettingsQuestionProps): VNode {
  const hasReal = fairs.some(({ summary }) => typeof summary !== 'string' && !summary.rehearsal);
  return (
    <Dialog
      title={t`Which settings shall the new fair have?`}
      class="fair-question"
      onClose={onClose}
    >
      <p class="lead">{t`The rehearsal's players, money and tickets stay behind. Its time, starting money and rules may have been changed for practice.`}</p>
      <div class="row">
        <Button onPress={() => onAnswer(true)}>{t`The rehearsal's`}</Button>
        <Button look="gold" onPress={() => onAnswer(false)}>
          {hasReal ? t`The last real fair's` : t`The usual ones`}
        </Button>
      </div>
    </Dialog>
  );
}
