import { z } from 'zod';
import { parse } from '../contract/parse';
import type { DataFolder } from '../storage/data-folder';
import { readJsonFile } from '../storage/json-file';
import { DEFAULT_PORT, EVERY_INTERFACE } from './address';

const schema = z.strictObject({
  listen: z.ipv4().default(EVERY_INTERFACE),
  port: z.int().min(1).max(65_535).default(DEFAULT_PORT),
  discovery: z.boolean().default(true),
});

export type NetworkSettings = z.output<typeof schema>;

/** A file that is wrong is refused, since the defaults may be just what it was meant to prevent. */
export function networkSettings(folder: DataFolder): NetworkSettings {
  const written = readJsonFile(folder.at('network.json'), z.unknown());
  return parse(schema, written ?? {}, 'network.json');
}
