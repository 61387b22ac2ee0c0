// The meaning of a stall game, written the slow and obvious way. It imports nothing of the product.
const RANKS = 'A23456789TJQK';
const DECK = [...RANKS].flatMap((rank) => [...'shdc'].map((suit) => rank + suit));

/** Every sector, marble or side, one by one. */
function piecesOf({ kind, sides, faces }) {
  if (kind === 'dice') return Array.from({ length: sides }, (_, side) => `${side + 1}`);
  if (kind === 'coins') return ['heads', 'tails'];
  if (kind === 'cards') return DECK;
  return faces.flatMap(({ label, weight }) => Array(weight).fill(label));
}

/** Visits every equally likely result: each sequence, or where nothing is put back, each subset. */
export function eachResult(device, visit) {
  const pieces = piecesOf(device);
  const isKept = device.kind === 'bag' || device.kind === 'cards';
  const extend = (drawn, from) => {
    if (drawn.length === device.count) return visit(drawn);
    for (let at = from; at < pieces.length; at++)
      extend([...drawn, pieces[at]], isKept ? at + 1 : 0);
  };
  extend([], 0);
}

function measured({ test, by, faces }, device, drawn) {
  let labels = drawn;
  if (device.kind === 'cards') {
    if (by === 'suit') labels = drawn.map((card) => card[1]);
    else if (by === 'colour')
      labels = drawn.map((card) => ('sc'.includes(card[1]) ? 'black' : 'red'));
    else labels = drawn.map((card) => card[0]);
  }
  if (test === 'count') return labels.filter((label) => faces.includes(label)).length;
  if (test === 'alike' || test === 'different') {
    const groups = [...Map.groupBy(labels, (label) => label).values()];
    return test === 'different' ? groups.length : Math.max(...groups.map((group) => group.length));
  }
  const values = labels
    .map((label) => (device.kind === 'cards' ? RANKS.indexOf(label) + 1 : parseInt(label)))
    .sort((a, b) => a - b);
  if (test === 'total') return values.reduce((a, b) => a + b);
  if (test === 'lowest') return values[0];
  if (test === 'highest') return values.at(-1);
  const distinct = [...new Set(values)];
  let length = distinct.length;
  while (!distinct.some((value, at) => distinct[at + length - 1] === value + length - 1)) length--;
  return length;
}

export function firstPrize(game, bet, faces) {
  return bet.prizes.findIndex(({ when }) =>
    when.every((test) => {
      const found = measured(test, game.devices[test.device ?? 0], faces[test.device ?? 0]);
      return test.is ? test.is.includes(found) : !(found < test.min) && !(found > test.max);
    }),
  );
}

export function eachPlay({ devices }, visit, faces = []) {
  if (faces.length === devices.length) return visit(faces);
  eachResult(devices[faces.length], (drawn) => eachPlay({ devices }, visit, [...faces, drawn]));
}

const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

export function fraction(top, bottom) {
  const shared = gcd(BigInt(top < 0 ? -top : top), BigInt(bottom));
  const [n, d] = [BigInt(top) / shared, BigInt(bottom) / shared];
  return d === 1n ? `${n}` : `${n}/${d}`;
}

export function countedBets(game) {
  return game.bets.map((bet) => {
    const wins = bet.prizes.map(() => 0);
    let [plays, net] = [0, 0];
    eachPlay(game, (faces) => {
      const prize = firstPrize(game, bet, faces);
      if (prize >= 0) wins[prize]++;
      net += (bet.prizes[prize]?.prizeCents ?? 0) - game.costCents;
      plays++;
    });
    const prizes = wins.map((won) => ({ chance: fraction(won, plays) }));
    return { prizes, expectedNetCents: fraction(net, plays) };
  });
}
