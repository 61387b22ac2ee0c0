import { t } from '@lingui/core/macro';
import { errorText, Refusal } from '../contract/refusal';

/** Why a port could not be opened, if the cause is a known one. `setting` is its key in network.json. */
export function portTrouble(error: unknown, setting: 'port' | 'phonePort'): string | null {
  if (error instanceof Refusal) return errorText(error);
  const { code, port = '', address = '' } = error as Record<string, string | undefined>;
  if (code === 'EADDRINUSE')
    return t`Another program is using port ${port}. Close it, or set "${setting}" in network.json.`;
  if (code === 'EACCES')
    return t`This computer does not allow port ${port}. Set "${setting}" in network.json.`;
  if (code === 'EADDRNOTAVAIL')
    return t`This computer does not have the address ${address}, which network.json names.`;
  return null;
}
