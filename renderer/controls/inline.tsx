import type { ComponentChildren, VNode } from 'preact';

/** Unicode's stand-in for an embedded object. */
const MARK = '\uFFFC';

/**
 * A whole sentence with elements inside it, so that a translator can put them in any order:
 * inline({ name: <Name … /> }, ({ name }) => t`Next: ${name}`). `around` wraps each run of words.
 */
export function inline<Key extends string>(
  parts: Record<Key, ComponentChildren>,
  sentence: (marks: Record<Key, string>) => string,
  around: (words: string) => ComponentChildren = (words) => words,
): VNode {
  const marks = Object.fromEntries(Object.keys(parts).map((key) => [key, MARK + key + MARK]));
  const pieces = sentence(marks as Record<Key, string>).split(MARK);
  return (
    <>{pieces.map((piece, index) => (index % 2 ? parts[piece as Key] : piece && around(piece)))}</>
  );
}
