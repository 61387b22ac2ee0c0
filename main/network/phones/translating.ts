// A phone fetches only the messages of its own page, so the host's own go to it translated.
import { catalogueOf, i18n, inLanguage } from '../../contract/language';
import type { Catalogue } from '../../contract/language';
import type { Language } from '../../contract/locale';
import type { Reply } from '../../contract/requests';

function translated(value: unknown, catalogue: Catalogue): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => translated(each, catalogue));
  const { id, message } = value as Record<string, unknown>;
  if (typeof id === 'string' && typeof message === 'string')
    return { ...value, message: catalogue[id] ?? message };
  const fields = Object.entries(value).map(([key, each]) => [key, translated(each, catalogue)]);
  return Object.fromEntries(fields);
}

/** A copy, in which each message carries its translation in place of its English. */
export function translatedFor<Sent>(language: Language, sent: Sent): Sent {
  return language === 'en' ? sent : (translated(sent, catalogueOf(language)) as Sent);
}

export function replyIn(language: Language, reply: Reply): Reply {
  if (reply.ok || !reply.messageId) return translatedFor(language, reply);
  const { messageId, values } = reply;
  if (!(messageId in catalogueOf(language))) return reply;
  return { ...reply, message: inLanguage(language, () => i18n.t(messageId, values)) };
}
