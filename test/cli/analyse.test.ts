import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { caseGame, CASES } from '../games/stall/cases';
import { cli } from '../support/command-line';

const folder = mkdtempSync(path.join(tmpdir(), 'analyse-'));
afterAll(() => rmSync(folder, { recursive: true }));

const PATIENT = { timeout: 60_000 };
const piped = (args, value) => cli(args, { input: JSON.stringify(value) });

test('analyse prints the figures of a file saved on Windows', PATIENT, () => {
  const { game, analysis } = CASES[3];
  const file = path.join(folder, 'De Méré.json');
  writeFileSync(file, `\ufeff${JSON.stringify(game, null, 2).replaceAll('\n', '\r\n')}`);
  const bets = analysis.bets.map((bet) => ({
    ...bet,
    stdDevCents: expect.closeTo(bet.stdDevCents, 9),
  }));
  expect(JSON.parse(cli(['analyse', file, '--json']).stdout)).toEqual({ bets });
  expect(cli(['analyse', file]).stdout).toMatch(
    /A six +\$4 +671\/1296 +51\.77%[^]*favours the player/,
  );
});

test('a refused game exits with 1, and prints only its cause', PATIENT, () => {
  expect(piped(['analyse', '-'], { ...caseGame('Lucky dip'), costCents: 250 })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'costCents must be a multiple of 100.\n',
  });
});

test('pupils’ text cannot steer the terminal', PATIENT, () => {
  const text = 'a\u001b[2J\u009b\u202e\rb';
  const game = { ...caseGame('Lucky dip'), name: text };
  game.bets[0].name = game.bets[0].prizes[0].name = text;
  const json = piped(['analyse', '-', '--json'], game).stdout;
  expect(JSON.parse(json).bets[0].name).toBe(text);
  const play = { game: 'stall', rules: game, seats: [{ bets: [] }], faces: [[text, 'red', 'red']] };
  for (const output of [
    json,
    piped(['analyse', '-'], game).stdout,
    piped(['analyse', '-'], { ...game, bets: [game.bets[0], game.bets[0]] }).stderr,
    piped(['replay', '-'], play).stdout,
  ]) {
    expect(output).toContain('\\u009b\\u202e');
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});
