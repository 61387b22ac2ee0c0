import { readFileSync } from 'node:fs';

export const CASES = readFileSync('test/cases/stall-games.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

export const caseGame = (name) =>
  structuredClone(CASES.find(({ game }) => game.name === name).game);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A game of one bet, from the tests of each prize. */
export function gameOf(devices, ...prizeTests) {
  const prizes = prizeTests.map((when, index) => ({ name: `P${index}`, prizeCents: 300, when }));
  return { name: 'Game', costCents: 100, devices, bets: [{ name: 'Play', prizes }] };
}
