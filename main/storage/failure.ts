/** SQLite's primary result codes for faults of the disk or the file, rather than of our code. */
const CAUSES: Record<number, string> = {
  5: "another program is using the fair's file",
  8: 'the disk is read-only',
  10: 'the disk is full or failing',
  11: "the fair's file is damaged",
  13: 'the disk is full',
  14: "the fair's file cannot be opened",
  26: "the fair's file is damaged",
};

/** The cause in plain words, if the error is a storage failure. */
export function storageFailure(error: unknown): string | null {
  const code = (error as { errcode?: unknown } | null)?.errcode;
  return typeof code === 'number' ? (CAUSES[code & 0xff] ?? null) : null;
}
