// Every message that a person reads goes through Lingui. In the source it is English, marked with
// t`…` where it is shown at once, or msg`…` where it is kept, or sent, to be put into words later.
import { I18n } from '@lingui/core';
import type { MessageDescriptor, MessageOptions } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';

export type Message = MessageDescriptor;

type Values = Record<string, unknown>;

/** Lingui decodes \xNN and \uNNNN even in a value, which would garble a Windows path or a name. */
class Translator extends I18n {
  override _(id: Message | string, values?: Values, options?: MessageOptions): string {
    const message = typeof id === 'string' ? { id, values, ...options } : id;
    const escaped = Object.entries(message.values ?? {}).map(([key, value]): [string, unknown] => [
      key,
      typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value,
    ]);
    return super._(message.id, Object.fromEntries(escaped), {
      ...options,
      message: message.message,
    });
  }
}

/** English needs no catalogue, since each message carries its own English. */
function inEnglishAtFirst(): I18n {
  return new Translator({ locale: 'en', messages: { en: {} } }).setMessagesCompiler(compileMessage);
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
