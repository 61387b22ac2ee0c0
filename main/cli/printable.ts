/** What a terminal would obey, or what would reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Someone's text, made safe to print. The escapes are JSON's, so a line of JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
