// Apart from requests.ts, so that a screen can show a refusal without loading every schema.
import { i18n } from './language';
import { sayAll } from './refusal';
import type { Refused } from './refusal';

/** A refusal in this screen's language, where its catalogue has it. */
export function refusalText({ message, messageId, values, sentences }: Refused): string {
  if (sentences) return sayAll(...sentences);
  return messageId && messageId in i18n.messages ? i18n.t(messageId, values) : message;
}
