import { colourOf, WHEELS } from '../../contract/games/roulette';
import type { Pocket, RouletteRules, Spot, SpotKind } from '../../contract/games/roulette';

const NUMBERS = Array.from({ length: 36 }, (_, index) => index + 1);

type Shape = [kind: SpotKind, pockets: (Pocket | number)[], id?: string];

/** The spots that touch a zero, which is where the two layouts differ. */
const ZERO_SPOTS: Record<RouletteRules['wheel'], Partial<Record<SpotKind, string>>> = {
  'double-zero': {
    straight: '0 00',
    split: '0-00 0-1 0-2 00-2 00-3',
    trio: '0-00-2 0-1-2 00-2-3',
    'top-line': '0-00-1-2-3',
  },
  'single-zero': { straight: '0', split: '0-1 0-2 0-3', trio: '0-1-2 0-2-3', corner: '0-1-2-3' },
};

/** The inside spots whose lowest number is `n`, on twelve rows of three. */
function insideShapes(n: number): Shape[] {
  const startsRow = n % 3 === 1;
  const endsRow = n % 3 === 0;
  const inLastRow = n > 33;
  const shapes: Shape[] = [['straight', [n]]];
  if (!endsRow) shapes.push(['split', [n, n + 1]]);
  if (!inLastRow) shapes.push(['split', [n, n + 3]]);
  if (startsRow) shapes.push(['street', [n, n + 1, n + 2]]);
  if (!endsRow && !inLastRow) shapes.push(['corner', [n, n + 1, n + 3, n + 4]]);
  if (startsRow && !inLastRow) shapes.push(['six-line', NUMBERS.slice(n - 1, n + 5)]);
  return shapes;
}

function outsideShapes(): Shape[] {
  const where = (kind: SpotKind, id: string, covers: (n: number) => boolean): Shape => [
    kind,
    NUMBERS.filter(covers),
    id,
  ];
  return [
    ...[1, 2, 3].map((k) => where('dozen', `dozen${k}`, (n) => Math.ceil(n / 12) === k)),
    ...[1, 2, 3].map((k) => where('column', `column${k}`, (n) => n % 3 === k % 3)),
    where('even-money', 'red', (n) => colourOf(String(n)) === 'red'),
    where('even-money', 'black', (n) => colourOf(String(n)) === 'black'),
    where('even-money', 'odd', (n) => n % 2 === 1),
    where('even-money', 'even', (n) => n % 2 === 0),
    where('even-money', 'low', (n) => n <= 18),
    where('even-money', 'high', (n) => n > 18),
  ];
}

export function spotNetCents(
  rules: RouletteRules,
  spot: Pick<Spot, 'kind' | 'pockets' | 'pays'>,
  stakeCents: number,
  pocket: Pocket,
): number {
  if (spot.pockets.includes(pocket)) return stakeCents * spot.pays;
  const losesHalf = rules.halfBack && spot.kind === 'even-money' && colourOf(pocket) === 'green';
  return losesHalf ? -stakeCents / 2 : -stakeCents;
}

function buildLayout(rules: RouletteRules): Map<string, Spot> {
  const wheel = WHEELS[rules.wheel];
  const zeroShapes = Object.entries(ZERO_SPOTS[rules.wheel]).flatMap(([kind, ids]) =>
    ids.split(' ').map((id): Shape => [kind as SpotKind, id.split('-')]),
  );
  const shapes = [...zeroShapes, ...NUMBERS.flatMap(insideShapes), ...outsideShapes()];
  return new Map(
    shapes.map(([kind, covered, id = covered.join('-')]) => {
      const pockets = covered.map(String);
      const bet = { kind, pockets, pays: Math.floor(36 / pockets.length) - 1 };
      const net = wheel.reduce((sum, pocket) => sum + spotNetCents(rules, bet, 1, pocket), 0);
      const odds = { chance: pockets.length / wheel.length, houseEdge: -net / wheel.length };
      return [id, { id, ...bet, ...odds }];
    }),
  );
}

const layouts = new Map<string, Map<string, Spot>>();

/** Every spot, by its id. */
export function layoutOf(rules: RouletteRules): ReadonlyMap<string, Spot> {
  const key = `${rules.wheel} ${rules.halfBack}`;
  const layout = layouts.get(key) ?? buildLayout(rules);
  layouts.set(key, layout);
  return layout;
}

export function isInside(spot: Spot): boolean {
  return spot.pockets.length <= 6;
}
