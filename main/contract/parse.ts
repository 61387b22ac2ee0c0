import type { z } from 'zod';
import { Refusal } from './refusal';

/** Anything can arrive, including what JSON cannot write. */
function quoted(input: unknown): string | undefined {
  if (input === undefined) return undefined;
  if (typeof input === 'string') return JSON.stringify(input.slice(0, 40));
  return typeof input === 'number' || typeof input === 'boolean' || input === null
    ? String(input)
    : `that ${typeof input}`;
}

function describe(issue: z.core.$ZodIssue, subject: string): string {
  const where = issue.path.length > 0 ? issue.path.join('.') : subject;
  const given = quoted(issue.input);
  switch (issue.code) {
    case 'custom':
      return issue.message;
    case 'unrecognized_keys':
      return `Unknown key "${issue.keys.join('", "').slice(0, 80)}" in ${where}.`;
    case 'invalid_value':
      return `${where} must be one of ${issue.values.join(', ')}, not ${given ?? 'missing'}.`;
    case 'invalid_type': {
      const expected = issue.expected === 'int' ? 'whole number' : issue.expected;
      const article = /^[aeiou]/.test(expected) ? 'an' : 'a';
      return given ? `${where} must be ${article} ${expected}.` : `${where} is missing.`;
    }
    case 'too_small':
    case 'too_big': {
      const bound =
        issue.code === 'too_big' ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
      if (issue.origin === 'string') return `${where} must have ${bound} characters.`;
      if (issue.origin === 'array') return `${where} must list ${bound}.`;
      return `${where} must be ${bound}, not ${given}.`;
    }
    default:
      return `${where}: ${issue.message}.`;
  }
}

/** Checks outside input, and refuses it by naming the key at fault. */
export function parse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  subject: string,
): z.output<Schema> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 3).map((issue) => describe(issue, subject));
  throw new Refusal('invalid', problems.join(' '));
}
