import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { saying } from '../parse';
import { SEAT_COUNT } from '../table';

export const seat = z
  .int()
  .min(0)
  .max(SEAT_COUNT - 1);
export const rowId = z.int().min(1);
/** Checked more closely, and with kinder words, where it is used. */
export const shortText = z.string().max(400);
export const playerPin = z
  .string()
  .refine((pin) => /^\d{4}$/.test(pin), saying(msg`A PIN has four digits.`));
export const staffPin = z
  .string()
  .refine((pin) => /^\d{6,12}$/.test(pin), saying(msg`A staff PIN has from 6 to 12 digits.`));
export const nothing = z.strictObject({});

export const filePath = z
  .string()
  .min(1)
  .max(4096)
  .refine((text) => !text.includes('\0'), saying(msg`That is not the name of a file or folder.`));
/** Without one, the file goes among the data folder's exports. */
export const folder = filePath.optional();
