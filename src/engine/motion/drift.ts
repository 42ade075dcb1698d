import {
  type Vector,
  ZERO,
  along,
  between,
  circleOverlap,
  clamp,
  crosses,
  dot,
  lengthOf,
  rangeOverlap,
  wallContact,
} from "./geometry.ts";
import type { Body, Neighbour, Space } from "./space.ts";
import { wallsNear } from "./walls.ts";

export interface Obstacle {
  kind: "floor" | "ceiling" | "wall" | "token" | "edge" | "breach";
  id?: string;
}

export interface Drift {
  /** Where the token comes to rest, on the grid. */
  to: Vector;
  /** From there to its true line. Carried into the next drift, it keeps snapping from bending the course. */
  offset: Vector;
  hit?: Obstacle;
}

/** Bodies are slimmer than their spaces, so that they fit doorways and pass each other corner to corner. */
const WALL_SLACK = 0.25;
const BODY_SLACK = 0.35;

function neighbourContact({ at, radius }: Body, step: Vector, other: Body, cell: number): number {
  const apart = radius + other.radius;
  const across = circleOverlap(at, step, other.at, apart - BODY_SLACK * Math.min(cell, apart));
  const upright = rangeOverlap(at.z, step.z, other.at.z - 2 * radius, other.at.z + 2 * other.radius);
  const enter = Math.max(across[0], upright[0]);
  return enter < Math.min(across[1], upright[1]) && Math.min(across[1], upright[1]) > 0 ? enter : Infinity;
}

export function overlaps(body: Body, other: Body, cell: number): boolean {
  return neighbourContact(body, ZERO, other, cell) < 0;
}

/** The share of its move at which a number leaves a range. One already outside is stopped only from going further. */
function exit(from: number, step: number, low: number, high: number): number {
  return step ? Math.max(((step > 0 ? high : low) - from) / step, 0) : Infinity;
}

/** Moves a body by `step` from its true position, up to the first thing in the way. Every neighbour is solid. */
export function sweep(space: Space, body: Body, step: Vector, carried: Vector = ZERO): Drift {
  const { cell, bounds, floor, ceiling } = space;
  const { at, radius } = body;
  const walls = wallsNear(space.walls, { a: at, b: along(along(at, carried), step) }, radius + 2 * cell);
  const isWalledOff = (a: Vector, b: Vector): boolean => walls.some((wall) => crosses({ a, b }, wall));
  // A door may have closed between the token and its true line.
  const from = isWalledOff(at, along(at, carried)) ? at : along(at, carried);
  const neighbours = space.neighbours.filter((other) => !overlaps(body, other, cell));

  let reach = 1;
  let hit: Obstacle | undefined;
  const meet = (share: number, obstacle: Obstacle): void => {
    if (share < reach - 1e-9) [reach, hit] = [Math.max(share, 0), obstacle];
  };
  const girth = radius - Math.min(WALL_SLACK * cell, radius / 2);
  for (const wall of walls) meet(wallContact(from, step, girth, wall), { kind: "wall" });
  for (const other of neighbours) {
    meet(neighbourContact({ at: from, radius }, step, other, cell), { kind: "token", id: other.id });
  }
  meet(exit(from.z, step.z, floor, ceiling - 2 * radius), { kind: step.z > 0 ? "ceiling" : "floor" });
  // A wall drawn along the map's edge is met a little later than the edge is, and is what the creature hits.
  const slack = (radius - girth + 1) / Math.max(Math.abs(step.x), Math.abs(step.y));
  const edge = Math.min(exit(from.x, step.x, bounds.a.x, bounds.b.x), exit(from.y, step.y, bounds.a.y, bounds.b.y));
  if (hit?.kind === "wall" && reach <= edge + slack) reach = Math.min(reach, edge);
  else meet(edge, { kind: "edge" });

  const end = along(from, step, reach);
  const isOnMap = (point: Vector, axis: "x" | "y"): boolean =>
    point[axis] === clamp(point[axis], Math.min(bounds.a[axis], at[axis]), Math.max(bounds.b[axis], at[axis]));
  const isFree = (point: Vector): boolean =>
    isOnMap(point, "x") &&
    isOnMap(point, "y") &&
    !isWalledOff(at, point) &&
    !neighbours.some((other) => overlaps({ at: point, radius }, other, cell));

  // Backs up along the line until the nearest space is one that the token can get to and fit in.
  let to = { ...at, z: end.z };
  const stride = cell / 4 / Math.hypot(step.x, step.y);
  for (let share = reach; share > 0 && stride < Infinity; share -= stride) {
    const point = { ...space.snap(along(from, step, share)), z: end.z };
    if (!isFree(point)) continue;
    to = point;
    break;
  }
  return { to, offset: hit || isWalledOff(to, end) ? ZERO : between(to, end), hit };
}

/** For one that is stopped in a space that it shares: the nearest one back along its course that it has to itself. */
function freeSpaceBehind(space: Space, body: Body, pace: Vector): Vector {
  const { cell, neighbours } = space;
  for (let spaces = 1; spaces <= neighbours.length + 1; spaces++) {
    const back = along(ZERO, pace, (-spaces * cell) / lengthOf(pace));
    const { to } = sweep({ ...space, neighbours: [] }, body, back);
    if (!neighbours.some((other) => overlaps({ ...body, at: to }, other, cell))) return to;
  }
  return body.at;
}

/**
 * A drift of `step` a round. Neighbours that drift away at least as fast are not in the way, so a group stays a group.
 * The body may end in the space of one of them, but only of one that will leave it.
 */
export function planDrift(space: Space, body: Body, step: Vector, carried: Vector = ZERO, rounds = 1): Drift {
  const { cell } = space;
  const plans = new Map<Body, Drift>();

  function plan(mover: Body, pace: Vector, offset: Vector): Drift {
    // One that is asked about while its own drift is being planned is taken to stay where it is.
    plans.set(mover, { to: mover.at, offset: ZERO });
    const others = space.neighbours.filter((other) => other !== mover);
    const isAway = ({ step: theirs }: Neighbour): boolean => !!theirs && dot(theirs, pace) >= dot(pace, pace) - 1e-6;
    const staysPut = (other: Neighbour): boolean =>
      overlaps({ ...other, at: (plans.get(other) ?? plan(other, other.step ?? ZERO, ZERO)).to }, other, cell);
    const solid = new Set(others.filter((other) => !isAway(other)));
    for (;;) {
      const drift = sweep({ ...space, neighbours: [...solid] }, mover, along(ZERO, pace, rounds), offset);
      const arrived = { ...mover, at: drift.to };
      const stuck = others.find((other) => !solid.has(other) && overlaps(arrived, other, cell) && staysPut(other));
      if (stuck) {
        solid.add(stuck);
        continue;
      }
      // One that only the map's edge holds back is still drifting, and so is the queue behind it.
      const ahead = others.find(({ id }) => id === drift.hit?.id);
      if (ahead && plans.get(ahead)?.hit?.kind === "edge") drift.hit = { kind: "edge" };
      const isShared = [...solid].some((other) => isAway(other) && overlaps(arrived, other, cell));
      if (isShared) drift.to = freeSpaceBehind({ ...space, neighbours: others }, arrived, pace);
      plans.set(mover, drift);
      return drift;
    }
  }
  return plan(body, step, carried);
}
