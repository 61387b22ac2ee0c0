import { t } from '@lingui/core/macro';
import { view } from '../../link/booth';

/** For a button that changes who is in the fair, which it greys out once the results are final. */
export function whyFinal(): string | false {
  return (
    view().fair.state === 'finalised' &&
    t`The results are final. To change the players, reopen them under Results.`
  );
}
