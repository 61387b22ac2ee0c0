import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  hashPin,
  hashPinOffThread,
  hashStaffPin,
  pinMatches,
} from '../../main/fair/staff/pin-hash';
import { ORGANISER_PIN } from '../support/test-fair';

const released = JSON.parse(readFileSync('test/fixtures/format-1-staff.json', 'utf8')).organiser;

test.each([
  ["a player's", hashPin(ORGANISER_PIN)],
  ["the first release's", released],
])('%s hash is matched by its PIN alone, on either thread', async (_, like) => {
  expect(pinMatches(ORGANISER_PIN, like)).toBe(true);
  expect(pinMatches('0000', like)).toBe(false);
  expect((await hashPinOffThread({ pin: ORGANISER_PIN, like })).hash).toBe(like);
  expect((await hashPinOffThread({ pin: '0000', like })).hash).not.toBe(like);
});

test("the staff's PINs stay in the form that the first release reads", () => {
  expect(hashStaffPin(ORGANISER_PIN)).toMatch(/^scrypt:4096:[0-9a-f]{32}:[0-9a-f]{64}$/);
});
