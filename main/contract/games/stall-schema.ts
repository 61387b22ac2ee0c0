import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { sumOf } from '../money';
import { parse } from '../parse';
import { Refusal } from '../refusal';
import {
  CARD_ASPECTS,
  DEVICE_KINDS,
  FACE_TESTS,
  labelValue,
  needsValues,
  STALL_LIMITS as LIMITS,
  testLabels,
  VALUE_TESTS,
} from './stall';
import type { Device, PrizeTest, StallGame } from './stall';
import { DESCRIPTION_LENGTH, STALL_COLOURS } from './stall-design';
import type { StallColour, StallDesign } from './stall-design';

/** The length is checked before the items, so that a huge list is refused at once. */
export function listOf<Item>(item: z.ZodType<Item>, min: number, max: number): z.ZodType<Item[]> {
  return z.array(z.unknown()).min(min).max(max).pipe(z.array(item));
}

const upTo = (max: number): z.ZodInt => z.int().min(1).max(max);
const nameText = z.string().max(LIMITS.nameLength);
const labelText = z.string().max(LIMITS.labelLength);
const faces = listOf(z.object({ label: labelText, weight: upTo(LIMITS.weight) }), 2, LIMITS.labels);
const anything = z.unknown().optional();

// Fields that the format lacks are dropped. One that belongs to another kind of device is refused,
// since dice with `faces` would not be the dice that their designer meant.
const deviceShape = z
  .object({ kind: z.enum(DEVICE_KINDS), count: anything, sides: anything, faces: anything })
  .transform((fields): unknown => fields)
  .pipe(
    z.discriminatedUnion('kind', [
      z.strictObject({
        kind: z.literal('dice'),
        count: upTo(LIMITS.count.dice),
        sides: z.int().min(2).max(LIMITS.sides),
      }),
      z.strictObject({ kind: z.literal('coins'), count: upTo(LIMITS.count.coins) }),
      z.strictObject({ kind: z.literal('spinner'), count: upTo(LIMITS.count.spinner), faces }),
      z.strictObject({ kind: z.literal('bag'), count: upTo(LIMITS.count.bag), faces }),
      z.strictObject({ kind: z.literal('cards'), count: upTo(LIMITS.count.cards) }),
    ]),
  );

// Strict, because most of its fields are optional: a misspelt one would silently change the odds.
const testShape = z.strictObject({
  test: z.enum([...FACE_TESTS, ...VALUE_TESTS]),
  device: z.int().min(0).optional(),
  by: z.enum(CARD_ASPECTS).optional(),
  faces: listOf(labelText, 1, LIMITS.listLength).optional(),
  is: listOf(z.int(), 1, LIMITS.listLength).optional(),
  min: z.int().optional(),
  max: z.int().optional(),
});

const prizeShape = z.object({
  name: nameText,
  prizeCents: z.int().min(0).max(LIMITS.cents),
  when: listOf(testShape, 1, LIMITS.tests),
});

/** Each field by itself, which suits a draft. Only `parseStallGame` gives a game fit to play. */
export const stallGameShape: z.ZodType<StallGame> = z.object({
  name: nameText,
  costCents: z.int().min(100).max(LIMITS.cents),
  devices: listOf(deviceShape, 1, LIMITS.devices),
  bets: listOf(
    z.object({ name: nameText, prizes: listOf(prizeShape, 1, LIMITS.prizes) }),
    1,
    LIMITS.bets,
  ),
});

function checkNotBlank(text: string, field: string): void {
  if (text.trim() === '') throw new Refusal('invalid', msg`${field} must not be blank.`);
}

function checkDistinct(texts: string[], fieldAt: (index: number) => string): void {
  const asRead = texts.map((text) => text.trim().normalize());
  asRead.forEach((text, index) => {
    const field = fieldAt(index);
    checkNotBlank(text, field);
    if (asRead.indexOf(text) === index) return;
    const repeated = JSON.stringify(text);
    throw new Refusal('invalid', msg`${field} repeats ${repeated}. Each must be different.`);
  });
}

function checkDevice(device: Device, field: string): void {
  if (!('faces' in device)) return;
  checkDistinct([...testLabels(device)], (index) => `${field}.faces.${index}.label`);
  const held = sumOf(device.faces, ({ weight }) => weight);
  if (device.kind === 'bag' && device.count > held) {
    throw new Refusal(
      'invalid',
      msg`${field}.count must be at most ${held}, which is all that the bag holds.`,
    );
  }
}

function checkNumbers({ is, min, max }: PrizeTest, field: string): void {
  const hasRange = min !== undefined || max !== undefined;
  if (is && hasRange) {
    throw new Refusal(
      'invalid',
      msg`${field}.is cannot go with "min" or "max". Give a list or a range.`,
    );
  }
  if (!is && !hasRange) throw new Refusal('invalid', msg`${field} needs "is", "min" or "max".`);
}

function checkValues({ test, by = 'rank' }: PrizeTest, device: Device, field: string): void {
  if (by !== 'rank') {
    throw new Refusal(
      'invalid',
      msg`${field}.by cannot be "${by}", because "${test}" uses the ranks of cards.`,
    );
  }
  const valueless = testLabels(device).find((label) => labelValue(device, label) === null);
  if (valueless === undefined) return;
  const label = JSON.stringify(valueless);
  throw new Refusal(
    'invalid',
    msg`${field}.test cannot be "${test}", because the label ${label} has no value. Every label must be a whole number of up to 15 digits.`,
  );
}

function checkFaces({ test, faces, by }: PrizeTest, device: Device, field: string): void {
  if (test !== 'count') {
    if (faces) throw new Refusal('invalid', msg`${field}.faces is only for the test "count".`);
    return;
  }
  if (!faces) throw new Refusal('invalid', msg`${field}.faces is missing.`);
  const labels = testLabels(device, by);
  const lacking = faces.find((face) => !labels.includes(face));
  if (lacking === undefined) return;
  const face = JSON.stringify(lacking);
  const choices = labels.map((label) => JSON.stringify(label)).join(', ');
  throw new Refusal(
    'invalid',
    msg`${field}.faces has ${face}, which the device lacks. Choose from ${choices}.`,
  );
}

function checkTest(test: PrizeTest, devices: Device[], field: string): void {
  const device = devices[test.device ?? 0];
  if (!device) {
    const last = devices.length - 1;
    throw new Refusal(
      'invalid',
      msg`${field}.device must be at most ${last}. Devices are counted from 0.`,
    );
  }
  if (test.by && device.kind !== 'cards') {
    throw new Refusal('invalid', msg`${field}.by is only for cards.`);
  }
  checkNumbers(test, field);
  checkFaces(test, device, field);
  if (needsValues(test.test)) checkValues(test, device, field);
}

function checked(game: StallGame): StallGame {
  checkNotBlank(game.name, 'name');
  if (game.costCents % 100 !== 0) {
    throw new Refusal('invalid', msg`costCents must be a multiple of 100.`);
  }
  game.devices.forEach((device, index) => checkDevice(device, `devices.${index}`));
  const betNames = game.bets.map(({ name }) => name);
  checkDistinct(betNames, (index) => `bets.${index}.name`);
  for (const [betIndex, { prizes }] of game.bets.entries()) {
    for (const [prizeIndex, { name, when }] of prizes.entries()) {
      const field = `bets.${betIndex}.prizes.${prizeIndex}`;
      checkNotBlank(name, `${field}.name`);
      when.forEach((test, index) => checkTest(test, game.devices, `${field}.when.${index}`));
    }
  }
  return game;
}

/** The engine takes only games that have passed this. A refusal names the field at fault. */
export function parseStallGame(input: unknown): StallGame {
  return checked(parse(stallGameShape, input, 'the game'));
}

const looksShape = z.object({
  team: nameText.default(''),
  // Another program's file may name a colour that we lack, which is no reason to refuse its game.
  colour: z.enum(Object.keys(STALL_COLOURS) as StallColour[]).catch('blue'),
  description: z.string().max(DESCRIPTION_LENGTH).default(''),
  skill: z.boolean().optional(),
});

const none = z
  .array(z.never())
  .max(0)
  .default(() => []);

const skillGameShape = z.object({
  name: nameText,
  costCents: z.int().min(100).max(LIMITS.cents),
  devices: none,
  bets: listOf(
    z.object({
      name: nameText,
      prizes: listOf(prizeShape.extend({ when: none }), 1, LIMITS.prizes),
    }),
    1,
    LIMITS.bets,
  ),
});

/** A game with its team's name, colour and description. It may be a game of skill. */
export function parseStallDesign(input: unknown): StallDesign {
  const { skill, ...looks } = parse(looksShape, input, 'the game');
  if (!skill) return { ...parseStallGame(input), ...looks };
  return { ...checked(parse(skillGameShape, input, 'the game')), ...looks, skill };
}

function jsonIn(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    if (!(error instanceof SyntaxError) || bytes.includes(0)) {
      throw new Refusal('invalid', msg`The file is not UTF-8 text. Save it as UTF-8.`);
    }
    const cause = error.message;
    throw new Refusal('invalid', msg`The file is not JSON: ${cause}`);
  }
}

/** What a game's file holds. A caller need read no more than one byte past the limit. */
export function stallFileJson(bytes: Uint8Array): unknown {
  if (bytes.length > LIMITS.fileBytes) {
    const megabytes = LIMITS.fileBytes / 1e6;
    throw new Refusal('invalid', msg`The file is too big. A game can have up to ${megabytes} MB.`);
  }
  return jsonIn(bytes);
}

export function parseStallFile(bytes: Uint8Array): StallGame {
  return parseStallGame(stallFileJson(bytes));
}
