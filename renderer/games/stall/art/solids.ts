// The regular solids that dice are made from, each with its corners one unit from its middle.

export type Vector = [x: number, y: number, z: number];

export interface Facet {
  middle: Vector;
  normal: Vector;
  /** The directions of writing on it. */
  right: Vector;
  down: Vector;
  corners: Vector[];
}

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const scaled = ([x, y, z]: Vector, by: number): Vector => [x * by, y * by, z * by];
const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const unit = (vector: Vector): Vector => scaled(vector, 1 / Math.hypot(...vector));

function cross([ax, ay, az]: Vector, [bx, by, bz]: Vector): Vector {
  return [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
}

/** Rodrigues' rotation about a unit axis. */
export function turned(vector: Vector, axis: Vector, angle: number): Vector {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = scaled(axis, dot(axis, vector) * (1 - cos));
  return plus(plus(scaled(vector, cos), scaled(cross(axis, vector), sin)), along);
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const signs = (size: number): number[] => (size === 0 ? [0] : [size, -size]);

function mirrored([a, b, c]: Vector): Vector[] {
  return signs(a).flatMap((x) => signs(b).flatMap((y) => signs(c).map((z) => unit([x, y, z]))));
}

function cycled([a, b, c]: Vector): Vector[] {
  return [...mirrored([a, b, c]), ...mirrored([b, c, a]), ...mirrored([c, a, b])];
}

/** Each solid's faces point at the corners of its dual. The first face looks at the viewer. */
function solid(points: Vector[], normals: Vector[]): Facet[] {
  const facets = normals.map((normal): Facet => {
    const height = Math.max(...points.map((point) => dot(point, normal)));
    const middle = scaled(normal, height);
    const on = points.filter((point) => dot(point, normal) > height - 1e-6);
    const toCorner = unit(plus(middle, scaled(on[0]!, -1)));
    // Writing stands under a corner, but for a square's, which stands under an edge.
    const down = on.length === 4 ? turned(toCorner, normal, Math.PI / 4) : toCorner;
    const right = cross(down, normal);
    const bearing = (point: Vector): number => Math.atan2(dot(point, down), dot(point, right));
    return { middle, normal, right, down, corners: on.sort((a, b) => bearing(a) - bearing(b)) };
  });
  const front = facets[0]!;
  const seen = (vector: Vector): Vector => [
    dot(vector, front.right),
    dot(vector, front.down),
    dot(vector, front.normal),
  ];
  return facets.map(({ middle, normal, right, down, corners }) => ({
    ...{ middle: seen(middle), normal: seen(normal), right: seen(right), down: seen(down) },
    corners: corners.map(seen),
  }));
}

/** One with a multiple of that many faces if there is one, or else the smallest with enough. */
export function solidFor(sides: number): Facet[] {
  const [cube, octahedron] = [mirrored([1, 1, 1]), cycled([1, 0, 0])];
  const icosahedron = cycled([0, 1, GOLDEN]);
  const dodecahedron = [...cube, ...cycled([0, GOLDEN, 1 / GOLDEN])];
  const duals = [
    [cube, octahedron],
    [octahedron, cube],
    [dodecahedron, icosahedron],
    [icosahedron, dodecahedron],
  ] as const;
  const [points, normals] =
    duals.find(([, faces]) => faces.length % sides === 0) ??
    duals.find(([, faces]) => faces.length > sides)!;
  return solid(points, normals);
}
