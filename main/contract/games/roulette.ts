export const ROULETTE_OPTIONS = {
  wheel: ['double-zero', 'single-zero'],
  halfBack: [false, true],
} as const;

export type WheelName = (typeof ROULETTE_OPTIONS.wheel)[number];

export interface RouletteRules {
  wheel: WheelName;
  halfBack: boolean;
}

export const DEFAULT_ROULETTE: RouletteRules = { wheel: 'double-zero', halfBack: false };

/** `0`, `00`, or `1` to `36`. */
export type Pocket = string;

/** The pockets in clockwise order. */
export const WHEELS: Record<WheelName, readonly Pocket[]> = {
  'double-zero':
    '0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2'.split(
      ' ',
    ),
  'single-zero':
    '0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26'.split(
      ' ',
    ),
};

const RED = new Set('1 3 5 7 9 12 14 16 18 19 21 23 25 27 30 32 34 36'.split(' '));

export type PocketColour = 'red' | 'black' | 'green';

export function colourOf(pocket: Pocket): PocketColour {
  if (Number(pocket) === 0) return 'green';
  return RED.has(pocket) ? 'red' : 'black';
}

export type SpotKind =
  | 'straight'
  | 'split'
  | 'street'
  | 'trio'
  | 'corner'
  | 'top-line'
  | 'six-line'
  | 'dozen'
  | 'column'
  | 'even-money';

/** A place on the layout where chips can go. */
export interface Spot {
  id: string;
  kind: SpotKind;
  pockets: Pocket[];
  /** Winnings for each unit staked. */
  pays: number;
  chance: number;
  houseEdge: number;
}
