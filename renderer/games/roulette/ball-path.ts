// The pocket is known before the ball moves, so a spin is a pure function of its progress.
// Angles are in radians, clockwise from twelve o'clock.
import type { Pocket, WheelName } from '../../../main/contract/games/roulette';
import { TURN, type Point } from '../../pieces/plane';
import { BALL_RADIUS, DEFLECTORS, pocketAngle, WHEEL_RADII } from './art/wheel-geometry';

/** `x` and `y` are the ball's place, measured from the centre of the wheel. */
export interface SpinPose extends Point {
  headAngle: number;
  ballAngle: number;
  ballRadius: number;
  /** The ball's height, from 0 on the surface to 1 at the top of its biggest bounce. */
  hop: number;
}

const HEAD_TURNS = 1.6;
/** Whole laps that the ball makes around the head. */
const BALL_LAPS = 7;
const TRACK_RADIUS = WHEEL_RADII.track - BALL_RADIUS - 2;
const REST_RADIUS = (WHEEL_RADII.pockets + WHEEL_RADII.cone) / 2;

const LEAVES_TRACK = 0.5;
const STRIKES_DEFLECTOR = 0.61;
const LANDS_ON_HEAD = 0.685;
/** The progress from which the ball rides in its pocket. */
export const BALL_SETTLES = 0.87;

/** Each flight: when and where it lands, and how high it goes on the way. */
const FLIGHTS = [
  { lands: STRIKES_DEFLECTOR, radius: DEFLECTORS.radius + 5, hop: 0 },
  { lands: LANDS_ON_HEAD, radius: WHEEL_RADII.pockets - 4, hop: 1 },
  { lands: 0.75, radius: REST_RADIUS - 7, hop: 0.75 },
  { lands: 0.8, radius: REST_RADIUS + 6, hop: 0.45 },
  { lands: 0.84, radius: REST_RADIUS - 4, hop: 0.22 },
  { lands: BALL_SETTLES, radius: REST_RADIUS, hop: 0.08 },
];
/** How far outwards the highest bounce swings. */
const BOUNCE_SWING = 26;

/** The progress at each moment when the ball hits something. */
export const BOUNCE_TIMES: readonly number[] = FLIGHTS.map(({ lands }) => lands);

function shareOf(progress: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (progress - from) / (to - from)));
}

/** The head is pushed up to speed, then coasts to a stop. */
function headTurned(progress: number): number {
  const pushed = progress * (1 - Math.exp(-12 * progress) * (1 - progress));
  return HEAD_TURNS * TURN * (1 - (1 - pushed) ** 1.7);
}

function fallAt(progress: number): Pick<SpinPose, 'ballRadius' | 'hop'> {
  let from = { lands: LEAVES_TRACK, radius: TRACK_RADIUS };
  for (const flight of FLIGHTS) {
    if (progress < flight.lands) {
      const share = shareOf(progress, from.lands, flight.lands);
      const hop = flight.hop * 4 * share * (1 - share);
      const fallen = flight.hop === 0 ? share ** 2 : share;
      const radius = from.radius + (flight.radius - from.radius) * fallen;
      return { ballRadius: radius + hop * BOUNCE_SWING, hop };
    }
    from = flight;
  }
  return { ballRadius: REST_RADIUS, hop: 0 };
}

/**
 * The wheel and ball at `progress`, from 0 to 1, for a head that starts at `startAngle`.
 * The ball always sets off from twelve o'clock, so its launch says nothing of the pocket.
 */
export function spinPose(
  wheel: WheelName,
  pocket: Pocket,
  startAngle: number,
  progress: number,
): SpinPose {
  const pocketAtStart = startAngle + pocketAngle(wheel, pocket);
  const lead = BALL_LAPS * TURN + Math.ceil(pocketAtStart / TURN) * TURN - pocketAtStart;
  const freeAngle = (at: number): number =>
    pocketAtStart + headTurned(at) + lead * (1 - shareOf(at, 0, BALL_SETTLES)) ** 1.7;

  // The orbit is stretched a little, so that the first bounce is off a painted deflector.
  const gap = TURN / DEFLECTORS.count;
  const strike = freeAngle(STRIKES_DEFLECTOR);
  const miss = Math.round(strike / gap) * gap - strike;
  const now = shareOf(progress, 0, 1);
  const stretch =
    shareOf(now, 0, STRIKES_DEFLECTOR) - shareOf(now, STRIKES_DEFLECTOR, LANDS_ON_HEAD);

  const ballAngle = freeAngle(now) + miss * stretch;
  const { ballRadius, hop } = fallAt(now);
  const [x, y] = [ballRadius * Math.sin(ballAngle), -ballRadius * Math.cos(ballAngle)];
  return { headAngle: startAngle + headTurned(now), ballAngle, ballRadius, hop, x, y };
}
