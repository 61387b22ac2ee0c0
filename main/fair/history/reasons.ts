import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import type { Store } from '../../storage/store';
import { saveNote } from '../journal';
import { nameKey } from '../players/names';

const LONGEST_REASON = 200;

/** Returns the id of the note that holds it. */
export function saveReason(store: Store, typed: string): number {
  const reason = typed.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ').trim();
  if (nameKey(reason) === '') throw new Refusal('invalid', msg`Please give a reason.`);
  if ([...reason].length > LONGEST_REASON) {
    throw new Refusal('invalid', msg`A reason can have up to ${LONGEST_REASON} characters.`);
  }
  return saveNote(store, reason);
}
