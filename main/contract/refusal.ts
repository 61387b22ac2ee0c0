import { inEnglish, say } from './language';
import type { Message } from './language';

export type RefusalCode =
  /** The request or file is not well formed, or holds an impossible value. */
  | 'invalid'
  /** The table moved on since the screen last saw it. */
  | 'stale'
  /** The caller lacks the role. */
  | 'forbidden'
  | 'wrong-pin'
  | 'slow-down'
  | 'name-taken'
  | 'not-found'
  /** The fair's state, or the round's, does not allow it now. */
  | 'not-now'
  | 'limit'
  | 'cannot-afford'
  /** A correction needs more than the player has; it may be repeated to take what is there. */
  | 'would-overdraw'
  | 'storage'
  | 'offline'
  /** A fault in our own code. It is logged. */
  | 'fault';

/** One or more whole sentences. A plain string is English that no catalogue has. */
export type Words = Message | string;
export type Sentences = [Words, ...Words[]];

function joined(sentences: Words[], putIntoWords: (message: Message) => string): string {
  return sentences.map((each) => (typeof each === 'string' ? each : putIntoWords(each))).join(' ');
}

/** One sentence after another, in the language of this screen or thread. */
export function sayAll(...sentences: Words[]): string {
  return joined(sentences, say);
}

/** A "no" that a person can act on. Thrown inside a command, it undoes the whole command. */
export class Refusal extends Error {
  /** Several, where what failed and why it failed are known in different places. */
  readonly sentences: Sentences;

  constructor(
    readonly code: RefusalCode,
    readonly words: Words,
    ...more: Words[]
  ) {
    super(joined([words, ...more], inEnglish));
    this.sentences = [words, ...more];
  }
}

/** What any error says, for a screen to show. */
export function errorText(error: unknown): string {
  return error instanceof Refusal ? sayAll(...error.sentences) : (error as Error).message;
}

/** A refusal as a reply carries it. */
export interface Refused {
  ok: false;
  code: RefusalCode;
  /** In English. */
  message: string;
  /** The same, for a screen to put into its own language. */
  messageId?: string;
  values?: Message['values'];
  /** In place of those two, for a refusal of several messages. */
  sentences?: Words[];
}

export function refused({ code, message, words, sentences }: Refusal): Refused {
  if (sentences.length > 1) return { ok: false, code, message, sentences };
  if (typeof words === 'string') return { ok: false, code, message };
  return { ok: false, code, message, messageId: words.id, values: words.values };
}

/** Makes a reply's refusal ready to be thrown again, with its id and values. */
export function refusalFrom({ code, message, messageId: id, values, sentences }: Refused): Refusal {
  // The reply has no template, so its finished English stands in where a catalogue lacks the id.
  const only = id ? { id, message: '{english}', values: { ...values, english: message } } : message;
  const [first = only, ...more] = sentences ?? [];
  return new Refusal(code, first, ...more);
}

/** For what the code itself guarantees. It stays on in releases: better stopped than wrong. */
export function must<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`Missing ${what}`);
  return value;
}
