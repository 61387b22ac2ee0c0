import type { Outage } from '../../contract/commands/computer';
import { Refusal } from '../../contract/refusal';
import { FolderInUse } from '../../storage/data-folder';
import { DiskTrouble, isDamage, storageFailure } from '../../storage/failure';
import { NewerFormat } from '../../storage/store';
import { FellBehind } from './ledger-check';

export class PinsLost extends Refusal {}

/** What an error from opening the fair means for the organiser. */
export function outageFrom(error: unknown): Omit<Outage, 'hasPin'> {
  const failure = storageFailure(error);
  const { message, syscall } = error as NodeJS.ErrnoException;
  const cause = failure ? `Play has stopped because ${failure}.` : message;
  if (error instanceof NewerFormat) return { kind: 'newer', cause };
  if (error instanceof PinsLost) return { kind: 'pins', cause };
  if (error instanceof FellBehind) return { kind: 'damaged', cause, isBehind: true };
  if (isDamage(error)) return { kind: 'damaged', cause };
  if (failure || syscall || error instanceof DiskTrouble || error instanceof FolderInUse) {
    return { kind: 'disk', cause };
  }
  return { kind: 'damaged', cause: `The fair's file cannot be understood. ${message}` };
}
