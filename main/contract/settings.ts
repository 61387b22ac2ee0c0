import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { charitySettings } from './charity';
import { DEFAULT_BLACKJACK } from './games/blackjack';
import { DEFAULT_ROULETTE } from './games/roulette';
import { blackjackRulesSchema, rouletteRulesSchema } from './games/rule-schemas';
import { CURRENCIES, DEFAULT_LOCALE, LANGUAGES, REAL_CURRENCIES } from './locale';
import { saying } from './parse';
import { LONGEST_PRIZE_NAME } from './prizes';

const wholeDollars = z
  .int()
  .min(100)
  .max(100_000_000)
  .refine((cents) => cents % 100 === 0, saying(msg`Amounts must be whole numbers.`));

const seconds = z.int().min(3).max(600);

export const prizeNameSchema = z
  .string()
  .trim()
  .refine(
    (name) => name.length <= LONGEST_PRIZE_NAME,
    saying(msg`A prize's name can have at most ${{ count: LONGEST_PRIZE_NAME }} characters.`),
  );

export const eventKindSchema = z.enum(['class', 'charity']);

export const localeSchema = z.strictObject({
  language: z.enum(LANGUAGES).default(DEFAULT_LOCALE.language),
  /** Only how money is shown. The ledger is in hundredths of whatever this is. */
  currency: z.enum(CURRENCIES).default(DEFAULT_LOCALE.currency),
  giftCurrency: z.enum(REAL_CURRENCIES).default(DEFAULT_LOCALE.giftCurrency),
});

/** Every key has a default, so that a fair stored before a key existed still opens. */
export const settingsSchema = z
  .strictObject({
    ...localeSchema.shape,
    eventKind: eventKindSchema.default('class'),
    startingCents: wholeDollars.default(5000),
    /** Null switches the countdown off. */
    lengthMinutes: z.int().min(1).max(10_080).nullable().default(120),
    /** The length that a countdown had when it was switched off. */
    lengthWhenOnMinutes: z.int().min(1).max(10_080).default(120),
    warningMinutes: z.array(z.int().min(1).max(120)).max(5).default([15, 5, 1]),

    blackjack: blackjackRulesSchema.default(DEFAULT_BLACKJACK),
    blackjackMinCents: wholeDollars.default(100),
    blackjackMaxCents: wholeDollars.default(2500),
    roulette: rouletteRulesSchema.default(DEFAULT_ROULETTE),
    rouletteMinCents: wholeDollars.default(100),
    rouletteMaxCents: wholeDollars.default(2500),
    rouletteInsideMaxCents: wholeDollars.default(500),

    joining: z.enum(['anyone', 'tickets']).default('anyone'),
    profanityFilter: z.boolean().default(true),
    maxSeats: z.int().min(1).max(7).default(7),

    /** How many rounds a player keeps a seat for while someone is waiting. Null is no limit. */
    roundsPerSitting: z.int().min(1).max(1000).nullable().default(null),
    blackjackBetSeconds: seconds.default(20),
    rouletteBetSeconds: seconds.default(30),
    turnWarnSeconds: seconds.default(20),
    turnSeconds: seconds.default(30),
    /** How long a player may do nothing before their seat is locked. */
    idleSeconds: seconds.default(45),
    stillHereSeconds: seconds.default(15),
    deskLockMinutes: z.int().min(1).max(60).default(2),
    dealerLockMinutes: z.int().min(1).max(120).default(10),

    coach: z.enum(['off', 'hint', 'odds']).default('hint'),
    practice: z.boolean().default(true),

    /** When pupils may start a stall's game. Unless it is off, a team's code opens theirs. */
    designing: z.enum(['off', 'preparing', 'always']).default('preparing'),
    /** A team sees its game's odds only once it has entered its own. */
    hideAnswers: z.boolean().default(false),

    prizeCount: z.int().min(1).max(10).default(2),
    /** By place. An empty name, or none, is a prize without one. */
    prizeNames: z.array(prizeNameSchema).max(10).default([]),
    /** Whether there is a prize for the best decisions. */
    decisionsPrize: z.boolean().default(false),
    decisionsPrizeName: prizeNameSchema.default(''),
    /** How many rounds each player may play for money. Null is no limit. */
    rankedRounds: z.int().min(1).max(10_000).nullable().default(null),
    minRounds: z.int().min(0).max(1000).default(0),
    freezeMinutes: z.int().min(0).max(120).default(0),

    ...charitySettings,

    volume: z.number().min(0).max(1).default(0.7),
    muted: z.boolean().default(false),
    fast: z.boolean().default(false),
  })
  .refine(
    (settings) => settings.blackjackMinCents <= settings.blackjackMaxCents,
    saying(msg`The smallest blackjack bet cannot be above the largest.`),
  )
  .refine(
    (settings) => settings.rouletteMinCents <= settings.rouletteMaxCents,
    saying(msg`The smallest roulette bet cannot be above the largest.`),
  )
  .refine(
    (settings) => settings.turnWarnSeconds < settings.turnSeconds,
    saying(msg`The warning must come before the time for a turn is up.`),
  );

export type Settings = z.output<typeof settingsSchema>;
