import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { parse, saying } from '../contract/parse';
import type { DataFolder } from '../storage/data-folder';
import { readJsonFile } from '../storage/json-file';
import { DEFAULT_PHONE_PORT, DEFAULT_PORT, EVERY_INTERFACE } from './address';

/** With a path, the page's files and its socket would be looked for in the wrong place. */
const publicUrl = z
  .string()
  .refine(
    (text) => /^https?:\/\/[^/?#@\\]+\/?$/i.test(text) && URL.canParse(text),
    saying(
      msg`publicUrl must be like "http://fair.example:27183", with nothing after the name or port.`,
    ),
  );

const schema = z.strictObject({
  listen: z.ipv4().default(EVERY_INTERFACE),
  port: z.int().min(1).max(65_535).default(DEFAULT_PORT),
  phonePort: z.int().min(1).max(65_535).default(DEFAULT_PHONE_PORT),
  publicUrl: publicUrl.optional(),
  discovery: z.boolean().default(true),
});

export type NetworkSettings = z.output<typeof schema>;

/** A file that is wrong is refused, since the defaults may be just what it was meant to prevent. */
export function networkSettings(folder: DataFolder): NetworkSettings {
  const written = readJsonFile(folder.at('network.json'), z.unknown());
  return parse(schema, written ?? {}, 'network.json');
}
