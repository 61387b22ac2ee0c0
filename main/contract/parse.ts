import { msg, plural } from '@lingui/core/macro';
import type { z } from 'zod';
import { inEnglish } from './language';
import type { Message } from './language';
import { Refusal } from './refusal';
import type { Words } from './refusal';

/** A schema's own message, as in ``.refine(isFourDigits, saying(msg`A PIN has four digits.`))``. */
export function saying(words: Message): { error: string; params: { words: Message } } {
  return { error: inEnglish(words), params: { words } };
}

/** Anything can arrive, including what JSON cannot write. */
function quoted(input: unknown): string | undefined {
  if (input === undefined) return undefined;
  if (typeof input === 'string') return JSON.stringify(input.slice(0, 40));
  return typeof input === 'number' || typeof input === 'boolean' || input === null
    ? String(input)
    : `that ${typeof input}`;
}

function wrongType(where: string, expected: string): Message {
  if (expected === 'int') return msg`${where} must be a whole number.`;
  if (expected === 'number') return msg`${where} must be a number.`;
  if (expected === 'string') return msg`${where} must be a string.`;
  if (expected === 'boolean') return msg`${where} must be a boolean.`;
  if (expected === 'array') return msg`${where} must be an array.`;
  if (expected === 'object') return msg`${where} must be an object.`;
  return msg`${where} must be of the type ${expected}.`;
}

function describe(issue: z.core.$ZodIssue, subject: string): Words {
  const where = issue.path.length > 0 ? issue.path.join('.') : subject;
  const given = quoted(issue.input) ?? '';
  switch (issue.code) {
    case 'custom':
      return (issue.params?.words as Message | undefined) ?? issue.message;
    case 'unrecognized_keys': {
      const keys = issue.keys.join('", "').slice(0, 80);
      return msg`Unknown key "${keys}" in ${where}.`;
    }
    case 'invalid_value': {
      const choices = issue.values.join(', ');
      return given
        ? msg`${where} must be one of ${choices}, not ${given}.`
        : msg`${where} must be one of ${choices}, not missing.`;
    }
    case 'invalid_type':
      return given ? wrongType(where, issue.expected) : msg`${where} is missing.`;
    case 'too_small': {
      const least = Number(issue.minimum);
      if (issue.origin === 'array') return msg`${where} must list at least ${least}.`;
      return issue.origin === 'string'
        ? msg`${where} must have at least ${plural(least, { one: '# character', other: '# characters' })}.`
        : msg`${where} must be at least ${least}, not ${given}.`;
    }
    case 'too_big': {
      const most = Number(issue.maximum);
      if (issue.origin === 'array') return msg`${where} must list at most ${most}.`;
      return issue.origin === 'string'
        ? msg`${where} must have at most ${plural(most, { one: '# character', other: '# characters' })}.`
        : msg`${where} must be at most ${most}, not ${given}.`;
    }
    default:
      // Zod's own English, for a shape that only a program can get wrong.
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
  const [first = subject, ...more] = result.error.issues
    .slice(0, 3)
    .map((issue) => describe(issue, subject));
  throw new Refusal('invalid', first, ...more);
}
