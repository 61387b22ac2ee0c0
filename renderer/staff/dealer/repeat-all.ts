import { t } from '@lingui/core/macro';
import { sentence } from '../../../main/contract/sentence';
import { send } from '../../link/booth';
import { notify } from '../../link/notice';
import { listText } from '../../shared/format';
import { playSound } from '../../stage/sound';

/** "All again", at the kiosk and on a dealer's device. */
export async function repeatAll(): Promise<void> {
  const reply = await send('repeat-all', {});
  if (!reply) return;
  playSound('chips');
  const { skipped } = reply.result;
  if (skipped.length > 0)
    notify(sentence(t`The last bet cannot be repeated for ${listText(skipped)}`), 'refusal');
}
