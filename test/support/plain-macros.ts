// Playwright cannot run Lingui's macros. Journeys load a few source files, but need none of their words.
const asWritten = (parts, ...values) => String.raw({ raw: parts }, ...values);

export const t = asWritten;
export const msg = (...template) => ({ id: asWritten(...template) });
export const plural = (count, { one, other }) => (count === 1 ? one : other).replace('#', count);
export const select = (value, choices) => choices[value] ?? choices.other;
