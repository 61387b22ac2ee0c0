const PLACES = 'First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth'.split(' ');

export function prizeName(prize: number): string {
  return `${PLACES[prize - 1]} prize`;
}
