// Lets a journey name a control by its English, and find it in any language.
import { readFileSync } from 'node:fs';
import { setupI18n } from '@lingui/core';
import { formatter } from '@lingui/format-po';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';

function catalogueOf(language) {
  if (language === 'en') return {};
  const entries = formatter().parse(readFileSync(`assets/locales/${language}.po`, 'utf8'), {});
  const translated = Object.entries(entries).filter(([, { translation }]) => translation);
  return Object.fromEntries(translated.map(([id, { translation }]) => [id, translation]));
}

/** Gives `words(english, values, context)`, where `english` is a catalogue's msgid. */
export function wordsIn(language) {
  const i18n = setupI18n({ locale: language, messages: { [language]: catalogueOf(language) } });
  i18n.setMessagesCompiler(compileMessage);
  return (english, values?, context?) => {
    const id = generateMessageId(english, context);
    return values || id in i18n.messages ? i18n.t({ id, message: english, values }) : english;
  };
}
