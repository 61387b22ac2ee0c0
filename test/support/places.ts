import { expect } from './kiosk';

/** Taps buttons at one player's own place. Seats count from 1, as on the screen. */
export function tapAtPlace(kiosk, seat, ...names) {
  return kiosk.tap(...names.map((name) => kiosk.button(name, kiosk.seat(seat))));
}

export function pointAtPlace(kiosk, seat, name) {
  return kiosk.middleOf(kiosk.button(name, kiosk.seat(seat)));
}

/** Puts a finger on each point, or moves the fingers that are down. */
export function fingersAt(kiosk, type, points) {
  return kiosk.touch(type, ...points.map((point, id) => ({ ...point, id })));
}

/** Drags a roulette chip from a player's own place to a point of the window. */
export async function dragChip(kiosk, seat, chip, to) {
  await kiosk.touch('touchStart', await pointAtPlace(kiosk, seat, chip));
  await kiosk.touch('touchMove', to);
  await kiosk.touch('touchEnd');
}

/** Waits until main has these chips, given as `{ seat: { spot: cents } }`, and no others. */
export function expectBets(kiosk, expected) {
  const bets = async () =>
    Object.fromEntries(
      (await kiosk.view()).table.seats.flatMap((seat, index) =>
        seat?.bets.length
          ? [[index + 1, Object.fromEntries(seat.bets.map(({ spot, cents }) => [spot, cents]))]]
          : [],
      ),
    );
  return expect.poll(bets).toEqual(expected);
}
