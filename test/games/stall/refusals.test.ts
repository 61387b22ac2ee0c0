import { expect, test } from 'vitest';
import { parseStallFile, parseStallGame } from '../../../main/contract/games/stall-schema';
import { settleWrittenRound } from '../../../main/games/written-round';
import { caseGame, times } from './cases';

/** Its devices are a spinner of green and grey, two 8-sided dice, and a card. */
const sample = () => caseGame('Spin, roll, draw');

function changed(whole, path, value) {
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], whole)[keys.at(-1)] = value;
  return whole;
}

const TEST = 'bets.0.prizes.0.when.0';
const labelled = (...labels) => labels.map((label) => ({ label, weight: 1 }));
const bet = sample().bets[0];

test.each([
  ['name', ' ', 'name must not be blank'],
  ['name', 'x'.repeat(81), 'name must have at most 80'],
  ['costCents', 150, 'costCents must be a multiple of 100'],
  ['costCents', 0, 'costCents must be at least 100'],
  ['costCents', '100', 'costCents must be a number'],
  ['devices', [], 'devices must list at least 1'],
  ['devices.3', { kind: 'coins', count: 1 }, 'devices must list at most 3'],
  ['devices.0.kind', 'wheel', 'devices.0.kind must be one of dice, coins'],
  ['devices.0.count', 7, 'devices.0.count must be at most 6'],
  ['devices.0.faces', labelled('green'), 'devices.0.faces must list at least 2'],
  ['devices.0.faces', labelled(...times(21, String)), 'devices.0.faces must list at most 20'],
  ['devices.0.faces', labelled('green', 'green '), 'devices.0.faces.1.label repeats "green"'],
  ['devices.0.faces.0.weight', 0, 'devices.0.faces.0.weight must be at least 1'],
  ['devices.0.faces.0.weight', 1001, 'devices.0.faces.0.weight must be at most 1000'],
  ['devices.0.faces.0.weight', 1.5, 'devices.0.faces.0.weight must be a whole number'],
  [
    'devices.0',
    { kind: 'bag', count: 3, faces: labelled('green', 'b') },
    'devices.0.count must be at most 2',
  ],
  ['devices.0', { kind: 'coins', count: 21 }, 'devices.0.count must be at most 20'],
  ['devices.1', { kind: 'dice', count: 1 }, 'devices.1.sides is missing'],
  ['devices.1.count', 7, 'devices.1.count must be at most 6'],
  ['devices.1.count', 0, 'devices.1.count must be at least 1'],
  ['devices.1.sides', 1, 'devices.1.sides must be at least 2'],
  ['devices.1.sides', 21, 'devices.1.sides must be at most 20'],
  ['devices.1.faces', labelled('a', 'b'), '"faces" in devices.1'],
  ['devices.2.count', 6, 'devices.2.count must be at most 5'],
  ['bets', [], 'bets must list at least 1'],
  ['bets', times(13, () => bet), 'bets must list at most 12'],
  ['bets', times(100_000, () => 0), /^bets must list at most 12\.$/],
  ['bets.1', bet, 'bets.1.name repeats "Play"'],
  ['bets.0.prizes', [], 'bets.0.prizes must list at least 1'],
  ['bets.0.prizes', times(13, () => bet.prizes[0]), 'bets.0.prizes must list at most 12'],
  ['bets.0.prizes.0.prizeCents', -1, 'bets.0.prizes.0.prizeCents must be at least 0'],
  ['bets.0.prizes.0.prizeCents', 0.5, 'bets.0.prizes.0.prizeCents must be a whole number'],
  ['bets.0.prizes.0.when', [], 'bets.0.prizes.0.when must list at least 1'],
  ['bets.0.prizes.0.when', times(5, () => bet.prizes[0].when[0]), 'when must list at most 4'],
  [`${TEST}.test`, 'sum', `${TEST}.test must be one of count`],
  [`${TEST}.device`, 3, `${TEST}.device must be at most 2`],
  [`${TEST}.devise`, 1, `"devise" in ${TEST}`],
  [`${TEST}.min`, 0, `${TEST}.is cannot go with`],
  [`${TEST}.is`, undefined, `${TEST} needs "is", "min" or "max"`],
  [`${TEST}.faces`, undefined, `${TEST}.faces is missing`],
  [`${TEST}.faces`, ['Green'], `${TEST}.faces has "Green", which the device lacks`],
  [`${TEST}.by`, 'suit', `${TEST}.by is only for cards`],
  [`${TEST}.test`, 'alike', `${TEST}.faces is only for`],
  [TEST, { test: 'total', min: 1 }, `${TEST}.test cannot be "total", because the label "green"`],
  [TEST, { test: 'run', device: 2, by: 'suit', min: 1 }, `${TEST}.by cannot be "suit"`],
  [TEST, { test: 'count', device: 2, faces: ['h'], min: 1 }, `${TEST}.faces has "h"`],
  [TEST, { test: 'count', device: 1, faces: ['9'], min: 1 }, `${TEST}.faces has "9"`],
])('a game is refused for its %s (%#)', (path, value, message) => {
  expect(() => parseStallGame(changed(sample(), path, value))).toThrow(message);
});

test('fields that the format lacks are passed over', () => {
  const game = changed({ ...sample(), team: '7B', colour: '#f00' }, 'devices.0.picture', 'wheel');
  expect(parseStallGame(game)).toEqual(sample());
});

test('a file may have a byte order mark and CRLF, and is otherwise refused by its cause', () => {
  const game = caseGame("De Méré's bet");
  const text = JSON.stringify(game, null, '\t').replaceAll('\n', '\r\n');
  const read = (content, encoding?) => () => parseStallFile(Buffer.from(content, encoding));
  expect(read(`\ufeff${text}`)()).toEqual(game);
  expect(read(text, 'latin1')).toThrow('Save it as UTF-8');
  expect(read('{}', 'utf16le')).toThrow('Save it as UTF-8');
  expect(read(text.slice(0, -1))).toThrow('not JSON');
  expect(read('[]')).toThrow('the game must be an object');
  expect(read(text.padEnd(2_000_001))).toThrow('up to 2 MB');
});

const line = () => ({
  game: 'stall',
  rules: caseGame('Lucky dip'),
  seats: [{ bets: [{ on: 'Play', amount: 200 }] }],
  faces: [['gold', 'red', 'gold']],
});

test('a written play pays the first prize, times the stake’s multiple', () => {
  expect(settleWrittenRound(line())).toEqual([1300]);
  const seats = [
    [
      ['Under', 300],
      ['Seven', 200],
    ],
    [['Over', 100]],
    [],
  ].map((bets) => ({
    bets: bets.map(([on, amount]) => ({ on, amount })),
  }));
  const rules = caseGame('Over and under seven');
  expect(settleWrittenRound({ ...line(), rules, seats, faces: [['3', '4']] })).toEqual([
    500, -100, 0,
  ]);
});

test.each([
  ['faces', [], 'faces must have one list for each device: 1, not 0'],
  ['faces.0', ['gold', 'red'], 'faces.0 must list 3, not 2'],
  ['faces.0.1', 'gold', 'faces.0 has "gold" 3 times, but the device holds only 2'],
  ['faces.0.1', 'pink', 'faces.0 has "pink", which the device lacks'],
  ['seats.0.bets.0.on', 'play', 'seats.0.bets.0.on is "play"'],
  ['seats.0.bets.0.amount', 300, 'seats.0.bets.0.amount must be a multiple of the cost'],
  ['seats.0.bets.0.amount', 0, 'seats.0.bets.0.amount must be at least 1'],
  ['seats.0.bets.0.amount', 8e15, 'seats.0.bets.0.amount is too large'],
  ['rules', undefined, 'rules is missing'],
  ['rules.devices.0.count', 7, 'devices.0.count must be at most 6'],
])('a written play is refused for its %s (%#)', (path, value, message) => {
  expect(() => settleWrittenRound(changed(line(), path, value))).toThrow(message);
});

test('a written play cannot hold one card twice', () => {
  const twice = {
    ...line(),
    rules: caseGame('Five cards'),
    faces: [['As', 'Kd', 'As', '2c', '3c']],
  };
  expect(() => settleWrittenRound(twice)).toThrow('faces.0 has "As" 2 times');
});
