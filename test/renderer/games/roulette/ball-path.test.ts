import { describe, expect, test } from 'vitest';
import { ROULETTE_OPTIONS } from '../../../../main/contract/games/roulette';
import {
  BALL_RADIUS,
  DEFLECTORS,
  pocketAngle,
  WHEEL_RADII,
} from '../../../../renderer/games/roulette/art/wheel-geometry';
import {
  BALL_SETTLES,
  BOUNCE_TIMES,
  spinPose,
} from '../../../../renderer/games/roulette/ball-path';
import { TURN } from '../../../../renderer/pieces/plane';
import cases from '../../../cases/roulette.json';

const START_ANGLES = [0, 1.234, -7.5, 4000.1];
const STEPS = 4000;

describe.each(ROULETTE_OPTIONS.wheel)('the %s wheel', (wheel) => {
  const order = cases[wheel].wheel;
  const spins = order.flatMap((pocket) =>
    START_ANGLES.map((start) => ({
      pocket,
      start,
      at: (progress) => spinPose(wheel, pocket, start, progress),
    })),
  );
  const film = (at) => Array.from({ length: STEPS + 1 }, (_, step) => at(step / STEPS));

  test('is painted in the true order, clockwise from twelve', () => {
    order.forEach((pocket, index) => {
      expect(pocketAngle(wheel, pocket)).toBeCloseTo((index / order.length) * TURN);
    });
  });

  test('the ball rides in the middle of the drawn pocket, and ends there', () => {
    for (const { pocket, at } of spins) {
      for (const { x, y, headAngle, hop } of [BALL_SETTLES, 0.93, 1, 1.2].map(at)) {
        const turns = (Math.atan2(x, -y) - headAngle) / TURN;
        const place = (turns - Math.floor(turns)) * order.length;
        expect(order[Math.round(place) % order.length]).toBe(pocket);
        expect(place).toBeCloseTo(Math.round(place));
        expect(Math.hypot(x, y) - BALL_RADIUS).toBeGreaterThan(WHEEL_RADII.cone);
        expect(Math.hypot(x, y) + BALL_RADIUS).toBeLessThan(WHEEL_RADII.pockets);
        expect(hop).toBe(0);
      }
    }
  });

  test('every spin starts alike, with the head where it stood', () => {
    for (const { start, at } of spins) {
      expect(at(0).headAngle).toBe(start);
      expect(at(0).x).toBeCloseTo(0);
      expect(-at(0).y).toBeGreaterThan(WHEEL_RADII.apron);
    }
  });

  test('the ball never jumps, and stays between the cone and the rim', () => {
    for (const { at } of spins) {
      const poses = film(at);
      const moves = poses
        .slice(1)
        .map(({ x, y }, step) => Math.hypot(x - poses[step].x, y - poses[step].y));
      const jolts = moves.slice(1).map((move, step) => Math.abs(move - moves[step]));
      const radii = poses.map(({ ballRadius }) => ballRadius);
      expect(Math.max(...moves)).toBeLessThan(BALL_RADIUS);
      expect(Math.max(...jolts)).toBeLessThan(1);
      expect(Math.max(...radii) + BALL_RADIUS).toBeLessThanOrEqual(WHEEL_RADII.track);
      expect(Math.min(...radii) - BALL_RADIUS).toBeGreaterThanOrEqual(WHEEL_RADII.cone - 1);
    }
  });

  test('the ball runs against the head and slows, and the head comes to rest', () => {
    for (const { at } of spins) {
      const speed = (key, progress) => at(progress + 0.001)[key] - at(progress)[key];
      const ballSpeeds = [0.1, 0.25, 0.4, 0.55].map((progress) => speed('ballAngle', progress));
      expect(ballSpeeds).toEqual(ballSpeeds.toSorted((a, b) => a - b));
      expect(ballSpeeds.at(-1)).toBeLessThan(0);
      expect(speed('headAngle', 0.3)).toBeGreaterThan(0);
      expect(speed('headAngle', 0.999)).toBeLessThan(speed('headAngle', 0.3) / 50);
    }
  });

  test('the ball strikes a deflector, then lands at each bounce time', () => {
    for (const { at } of spins) {
      const strike = at(BOUNCE_TIMES[0]);
      const deflector = (strike.ballAngle / TURN) * DEFLECTORS.count;
      expect(deflector).toBeCloseTo(Math.round(deflector));
      expect(Math.abs(strike.ballRadius - DEFLECTORS.radius)).toBeLessThan(BALL_RADIUS);
      for (const time of BOUNCE_TIMES.slice(1)) {
        expect(at(time - 0.01).hop).toBeGreaterThan(0);
        expect(at(time).hop).toBe(0);
      }
    }
  });
});

test('a pocket that is not on the wheel is named', () => {
  expect(() => spinPose('single-zero', '00', 0, 1)).toThrow('has no pocket "00"');
});
