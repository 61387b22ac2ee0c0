import { say } from '../../main/contract/language';
import type { Message } from '../../main/contract/language';

/** The options of a `Choice`, in this screen's language. */
export function sayOptions<Value>(
  options: readonly (readonly [Value, Message])[],
): [Value, string][] {
  return options.map(([value, message]) => [value, say(message)]);
}
