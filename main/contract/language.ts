// Every message that a person reads goes through Lingui. In the source it is English, marked with
// t`…` where it is shown at once, or msg`…` where it is kept, or sent, to be put into words later.
import { I18n } from '@lingui/core';
import type { MessageDescriptor, MessageOptions } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { DEFAULT_LOCALE, languageTag, localeKey, localeOf } from './locale';
import type { Language, Locale } from './locale';

export type Message = MessageDescriptor;
/** Translations by the ids of their messages. */
export type Catalogue = Record<string, string>;

type Values = Record<string, unknown>;

let locale = DEFAULT_LOCALE;
let onUse = (): void => undefined;
const catalogues = new Map<Language, () => Catalogue>();

/** Lingui decodes \xNN and \uNNNN even in a value, which would garble a Windows path or a name. */
class Translator extends I18n {
  override get locale(): string {
    onUse();
    return super.locale;
  }

  override _(id: Message | string, values?: Values, options?: MessageOptions): string {
    onUse();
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

const compiled = new Map<string, ReturnType<typeof compileMessage>>();

/** Lingui would parse a message again each time that it is said. */
function compileOnce(message: string): ReturnType<typeof compileMessage> {
  const parts = compiled.get(message) ?? compileMessage(message);
  compiled.set(message, parts);
  return parts;
}

/** English needs no catalogue, since each message carries its own English. */
function inEnglishAtFirst(): I18n {
  return new Translator({ locale: 'en', messages: { en: {} } }).setMessagesCompiler(compileOnce);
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

/** A catalogue is read when its language is first set. A message that it lacks stays English. */
export function addCatalogue(language: Language, read: () => Catalogue): void {
  let catalogue: Catalogue | undefined;
  catalogues.set(language, () => (catalogue ??= read()));
  if (language === locale.language) activate();
}

export function catalogueOf(language: Language): Catalogue {
  return catalogues.get(language)?.() ?? {};
}

function activate(): void {
  i18n.loadAndActivate({ locale: languageTag(locale), messages: catalogueOf(locale.language) });
}

export function currentLocale(): Locale {
  onUse();
  return locale;
}

export function setLocale(settings: Partial<Locale>): void {
  const wanted = localeOf(settings);
  if (localeKey(wanted) === localeKey(locale)) return;
  locale = wanted;
  activate();
}

/** For one reader who has a language of their own. It holds only until the work first waits. */
export function inLanguage<Result>(language: Language | undefined, work: () => Result): Result {
  const before = locale;
  if (!language || language === before.language) return work();
  setLocale({ ...before, language });
  try {
    return work();
  } finally {
    setLocale(before);
  }
}

/** Lets a screen learn which of its parts hold words, to draw them again in another language. */
export function onLocaleUse(listener: () => void): void {
  onUse = listener;
}
