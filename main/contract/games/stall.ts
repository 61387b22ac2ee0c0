// A stall game is a game that pupils design, held as data. docs/stall-games.md gives its meaning.
import { RANKS, SUITS } from './cards';

export const STALL_LIMITS = {
  devices: 3,
  bets: 12,
  prizes: 12,
  tests: 4,
  /** The most faces that each kind of device gives in a play. */
  count: { dice: 6, coins: 20, spinner: 6, bag: 6, cards: 5 },
  sides: 20,
  labels: 20,
  weight: 1000,
  /** Of a cost or a prize. */
  cents: 100_000_000_000,
  nameLength: 80,
  labelLength: 40,
  /** Of a test's `is` or `faces`. */
  listLength: 1000,
  fileBytes: 2_000_000,
  /** Of a game that a phone or a booth sends to its host. */
  sentBytes: 60_000,
  /** Of a trial run, or of the wait for a float to go bust. */
  plays: 10_000,
} as const;

export const DEVICE_KINDS = ['dice', 'coins', 'spinner', 'bag', 'cards'] as const;
export const FACE_TESTS = ['count', 'alike', 'different'] as const;
export const VALUE_TESTS = ['total', 'highest', 'lowest', 'run'] as const;
export const CARD_ASPECTS = ['rank', 'suit', 'colour'] as const;

export type TestKind = (typeof FACE_TESTS)[number] | (typeof VALUE_TESTS)[number];
export type CardAspect = (typeof CARD_ASPECTS)[number];

export interface WeightedFace {
  label: string;
  weight: number;
}

export type Device =
  | { kind: 'dice'; count: number; sides: number }
  | { kind: 'coins'; count: number }
  | { kind: 'spinner' | 'bag'; count: number; faces: WeightedFace[] }
  | { kind: 'cards'; count: number };

/** It has either `is`, or one or both of `min` and `max`. */
export interface PrizeTest {
  test: TestKind;
  /** Counted from 0, which is the default. */
  device?: number;
  /** Only for cards. The default is `rank`. */
  by?: CardAspect;
  /** Only for `count`. */
  faces?: string[];
  is?: number[];
  min?: number;
  max?: number;
}

export interface StallPrize {
  name: string;
  prizeCents: number;
  when: PrizeTest[];
}

export interface StallBet {
  name: string;
  prizes: StallPrize[];
}

export interface StallGame {
  name: string;
  costCents: number;
  devices: Device[];
  bets: StallBet[];
}

/** What a play gave: one list of labels for each device, in the order drawn. */
export type PlayFaces = string[][];

/** An exact fraction in lowest terms: `-1100/7`, `0`, `1`. */
export type FractionText = string;

/** One line of the working of an expected value: `chance` × `netCents` = `addsCents`. */
export interface OutcomeLine {
  chance: FractionText;
  /** The chance as the nearest number, for percentages and charts. */
  probability: number;
  /** The prize less the cost. */
  netCents: number;
  addsCents: FractionText;
}

export interface PrizeAnalysis extends OutcomeLine {
  name: string;
  prizeCents: number;
  /** Why its chance is 0: its tests never all hold, or an earlier prize is always won first. */
  neverWon: 'impossible' | 'earlier-prize' | null;
}

/** For a stake of one cost. */
export interface BetAnalysis {
  name: string;
  prizes: PrizeAnalysis[];
  noPrize: OutcomeLine;
  /** The sum of `addsCents` over `prizes` and `noPrize`. */
  expectedNetCents: FractionText;
  /** Below 0 exactly when the bet favours the player. */
  houseEdge: number;
  stdDevCents: number;
  /** The largest prize that can be won, or 0. */
  topPrizeCents: number;
}

export interface StallAnalysis {
  bets: BetAnalysis[];
}

/** The true chance lies between the two. */
export interface ChanceBounds {
  atLeast: number;
  atMost: number;
}

/** Plays of one bet for no money, each staking one cost. */
export interface Trial {
  /** How often each prize was won. */
  wins: number[];
  noPrize: number;
  /** The player's net so far, after each play. */
  runningNetCents: number[];
}

export const STALL_TEMPLATES = [
  'over-under-seven',
  'chuck-a-luck',
  'money-wheel',
  'lucky-dip',
  'five-cards',
] as const;
export type StallTemplate = (typeof STALL_TEMPLATES)[number];

/** A draft starts from a template, from one kind of piece, or as a game of skill. */
export const STALL_BEGINNINGS = [...STALL_TEMPLATES, ...DEVICE_KINDS, 'skill'] as const;
export type StallBeginning = (typeof STALL_BEGINNINGS)[number];

const CARD_LABELS = { rank: RANKS, suit: SUITS, colour: ['red', 'black'] };

/** The labels that a test of this device can name. */
export function testLabels(device: Device, by: CardAspect = 'rank'): readonly string[] {
  switch (device.kind) {
    case 'dice':
      return Array.from({ length: device.sides }, (_, side) => String(side + 1));
    case 'coins':
      return ['heads', 'tails'];
    case 'cards':
      return CARD_LABELS[by];
    default:
      return device.faces.map(({ label }) => label);
  }
}

/** The value of one of `testLabels`, or null. With 15 digits at most, every total is exact. */
export function labelValue(device: Device, label: string): number | null {
  if (device.kind === 'cards') return RANKS.findIndex((rank) => rank === label) + 1 || null;
  return /^-?\d{1,15}$/.test(label) ? Number(label) : null;
}

export function needsValues(test: TestKind): boolean {
  return VALUE_TESTS.some((kind) => kind === test);
}
