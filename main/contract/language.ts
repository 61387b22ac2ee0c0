// Every message that a person reads goes through Lingui. In the source it is English, marked with
// t`…` where it is shown at once, or msg`…` where it is kept, or sent, to be put into words later.
import { setupI18n } from '@lingui/core';
import type { I18n, MessageDescriptor } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';

export type Message = MessageDescriptor;

/** English needs no catalogue, since each message carries its own English. */
function inEnglishAtFirst(): I18n {
  return setupI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler(compileMessage);
}

/** The language of this screen or thread. */
export const i18n = inEnglishAtFirst();
const english = inEnglishAtFirst();

export function say(message: Message): string {
  return i18n.t(message);
}

/** For logs, the command line, and booths of the first release. */
export function inEnglish(message: Message): string {
  return english.t(message);
}
