// Reads a picture's file without decoding it. Its kind is told by its content, whatever it is called.
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { msg } from '@lingui/core/macro';
import { MOST_FILE_MEGABYTES } from '../contract/pictures';
import { Refusal } from '../contract/refusal';
import type { ResultOf } from '../contract/requests';
import { causeOf } from './write-atomic';

const OPENING_BYTES = 4096;

const OPENINGS = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/svg+xml': /^(\xef\xbb\xbf)?\s*(<[?!].*)?<svg[\s>]/s,
};

export async function readPictureFile(file: string): Promise<ResultOf<'read-picture'>> {
  const name = path.basename(file);
  const unreadable = (error: unknown): never => {
    throw new Refusal('not-found', msg`${name} could not be read.`, causeOf(error));
  };
  const stats = await stat(file).catch(unreadable);
  if (stats.size > MOST_FILE_MEGABYTES * 1e6) {
    const [size, most] = [Math.ceil(stats.size / 1e6), MOST_FILE_MEGABYTES];
    throw new Refusal('limit', msg`${name} is too large: ${size} MB. The most is ${most} MB.`);
  }
  const bytes = stats.isFile() ? await readFile(file).catch(unreadable) : Buffer.alloc(0);
  const opening = bytes.toString('latin1', 0, OPENING_BYTES);
  const [type] = Object.entries(OPENINGS).find(([, pattern]) => pattern.test(opening)) ?? [];
  if (!type) {
    throw new Refusal(
      'invalid',
      msg`${name} is not a picture that can be shown. Save it as PNG, JPEG, WebP, GIF or SVG.`,
    );
  }
  return { name, type, base64: bytes.toString('base64') };
}
