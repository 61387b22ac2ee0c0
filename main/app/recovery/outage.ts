import { msg } from '@lingui/core/macro';
import type { Outage } from '../../contract/commands/computer';
import { Refusal } from '../../contract/refusal';
import type { Sentences } from '../../contract/refusal';
import { FolderInUse } from '../../storage/data-folder';
import { DiskTrouble, isDamage, storageFault } from '../../storage/failure';
import { NewerFormat } from '../../storage/store';
import { FellBehind } from './ledger-check';

export class PinsLost extends Refusal {}

/** What an error from opening the fair means for the organiser. */
export function outageFrom(error: unknown): Omit<Outage, 'hasPin'> {
  const failure = storageFault(error);
  const { syscall, message } = error as NodeJS.ErrnoException;
  const cause: Sentences =
    error instanceof Refusal ? error.sentences : [failure?.stopsPlay ?? message];
  if (error instanceof NewerFormat) return { kind: 'newer', cause };
  if (error instanceof PinsLost) return { kind: 'pins', cause };
  if (error instanceof FellBehind) return { kind: 'damaged', cause, isBehind: true };
  if (isDamage(error)) return { kind: 'damaged', cause };
  if (failure || syscall || error instanceof DiskTrouble || error instanceof FolderInUse) {
    return { kind: 'disk', cause };
  }
  return { kind: 'damaged', cause: [msg`The fair's file cannot be understood.`, ...cause] };
}
