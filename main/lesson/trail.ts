/** Evenly spaced points of a series of any length. It is plain data, so a worker can extend it. */
export interface Trail<Point> {
  kept: Point[];
  latest: Point;
  /** How many points followed the first. */
  count: number;
  stride: number;
  most: number;
}

export function startTrail<Point>(first: Point, most: number): Trail<Point> {
  return { kept: [first], latest: first, count: 0, stride: 1, most };
}

export function extendTrail<Point>(trail: Trail<Point>, point: Point): void {
  trail.latest = point;
  if (++trail.count % trail.stride === 0) trail.kept.push(point);
  if (trail.kept.length <= trail.most) return;
  trail.kept = trail.kept.filter((_, index) => index % 2 === 0);
  trail.stride *= 2;
}

/** Puts a point in place of the latest. */
export function amendTrail<Point>(trail: Trail<Point>, point: Point): void {
  trail.latest = point;
  if (trail.count % trail.stride === 0) trail.kept[trail.kept.length - 1] = point;
}

/** Always holds the first point and the latest. */
export function pointsOf<Point>({ kept, latest, count, stride }: Trail<Point>): Point[] {
  return count % stride === 0 ? kept : [...kept, latest];
}
