// Apart from requests.ts, so that a screen can show a refusal without loading every schema.
import { i18n } from './language';
import type { Refused } from './requests';

/** A refusal in this screen's language, where its catalogue has it. */
export function refusalText({ message, messageId, values }: Refused): string {
  return messageId && messageId in i18n.messages ? i18n.t(messageId, values) : message;
}
