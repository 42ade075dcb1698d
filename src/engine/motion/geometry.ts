export interface Point {
  x: number;
  y: number;
}

/** Pixels on all three axes. For a body, x and y are its centre and z is its underside. */
export interface Vector extends Point {
  z: number;
}

export interface Segment {
  a: Point;
  b: Point;
}

/** The shares of a move at which an overlap begins and ends. */
export type Overlap = [enter: number, leave: number];

export const ZERO: Vector = { x: 0, y: 0, z: 0 };

export function along(from: Vector, step: Vector, share = 1): Vector {
  return { x: from.x + step.x * share, y: from.y + step.y * share, z: from.z + step.z * share };
}

export const between = (from: Vector, to: Vector): Vector => along(to, from, -1);
export const lengthOf = ({ x, y, z }: Vector): number => Math.hypot(x, y, z);
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const cosine = (a: Vector, b: Vector): number => dot(a, b) / (lengthOf(a) * lengthOf(b));
export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

const side = ({ a, b }: Segment, p: Point): number => (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);

/** Ending on the wall counts as crossing it. Starting on it does not, or a token left there could never leave. */
export function crosses(path: Segment, wall: Segment): boolean {
  const start = side(wall, path.a);
  return start !== 0 && start * side(wall, path.b) <= 0 && side(path, wall.a) * side(path, wall.b) <= 0;
}

export function nearestOn(from: Vector, to: Vector, point: Vector): Vector {
  const line = between(from, to);
  return along(from, line, clamp(dot(between(from, point), line) / dot(line, line) || 0, 0, 1));
}

const always = (holds: boolean): Overlap => (holds ? [-Infinity, Infinity] : [Infinity, -Infinity]);

/** While a moving number is between two others. */
export function rangeOverlap(from: number, step: number, low: number, high: number): Overlap {
  if (!step) return always(from > low && from < high);
  const [first, second] = [(low - from) / step, (high - from) / step];
  return step > 0 ? [first, second] : [second, first];
}

/** While a moving point is inside a circle. */
export function circleOverlap(from: Point, step: Point, centre: Point, radius: number): Overlap {
  const [x, y] = [from.x - centre.x, from.y - centre.y];
  const speedSquared = step.x ** 2 + step.y ** 2;
  const clearance = x ** 2 + y ** 2 - radius ** 2;
  if (!speedSquared) return always(clearance < 0);
  const closest = -(x * step.x + y * step.y) / speedSquared;
  const half = Math.sqrt(closest ** 2 - clearance / speedSquared);
  return half > 0 ? [closest - half, closest + half] : always(false);
}

/** The share of its move at which a disc meets a wall. One that already touches is stopped only from going deeper. */
export function wallContact(from: Point, step: Point, radius: number, wall: Segment): number {
  const { a, b } = wall;
  const ends = [a, b].map((end) => {
    const [enter, leave] = circleOverlap(from, step, end, radius);
    return enter + leave > 0 ? Math.max(enter, 0) : Infinity;
  });
  const [x, y] = [b.x - a.x, b.y - a.y];
  const length = Math.hypot(x, y);
  const distance = side(wall, from) / length;
  const closing = (x * step.y - y * step.x) / length;
  const share = Math.max((Math.abs(distance) - radius) / Math.abs(closing), 0);
  const place = ((from.x + step.x * share - a.x) * x + (from.y + step.y * share - a.y) * y) / length;
  const meetsFace = distance * closing < 0 && place >= 0 && place <= length;
  return Math.min(...ends, meetsFace ? share : Infinity);
}
