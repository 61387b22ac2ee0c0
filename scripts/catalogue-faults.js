import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/** Each value that a message uses, and each case that it picks by name or by exact number. */
function partsOf(tokens) {
  return tokens.filter(Array.isArray).flatMap(([name, type, cases]) => {
    if (typeof cases !== 'object') return [`{${name}}`];
    const branches = Object.entries(cases).filter(([key]) => key !== 'offset');
    // Which of "one", "few" and "many" are needed is the language's own affair.
    const named = branches.filter(([key]) => type === 'select' || key === 'other');
    return [
      `{${name}}`,
      ...named.map(([key]) => `the case "${key}" of {${name}}`),
      ...branches.flatMap(([, inner]) => partsOf(inner)),
    ];
  });
}

/** Why a translation cannot stand for its English, or null if it can. */
export function translationFault(english, translation) {
  if (!translation?.trim()) return 'is not translated';
  let given;
  try {
    given = partsOf(compileMessageOrThrow(translation));
  } catch (error) {
    return `cannot be read: ${error.message.split('\n')[0]}`;
  }
  const wanted = partsOf(compileMessageOrThrow(english));
  const lost = wanted.find((part) => !given.includes(part));
  if (lost) return `lacks ${lost}`;
  const added = given.find((part) => part.startsWith('{') && !wanted.includes(part));
  return added ? `has ${added}, which the English has not` : null;
}

/** All that is wrong with a catalogue, given the messages in the source. Both are keyed by id. */
export function catalogueFaults(source, catalogue) {
  const line = ({ message }, fault) => `${JSON.stringify(message)} ${fault}`;
  const unused = Object.keys(catalogue).filter((id) => !(id in source));
  return [
    ...Object.entries(source).flatMap(([id, entry]) => {
      const fault =
        id in catalogue
          ? translationFault(entry.message, catalogue[id].translation)
          : 'is new: run "npm run messages", and translate it';
      return fault ? [line(entry, fault)] : [];
    }),
    ...unused.map((id) => line(catalogue[id], 'is no longer used: run "npm run messages"')),
  ];
}
