import type { Anchor } from "../../core/momentum.ts";
import { type Vector, along, between, cosine, lengthOf, nearestOn } from "./geometry.ts";
import type { Body, Space } from "./space.ts";
import { crossesAWall, wallsNear } from "./walls.ts";

/** The floor, ceiling and walls that are less than one space from the body. */
function surfacesInReach({ cell, walls, floor, ceiling }: Space, { at, radius }: Body): Anchor[] {
  // A pixel short, because positions are rounded to whole ones.
  const reach = cell - 1;
  const flat = { ...at, z: 0 };
  const inReach = {
    floor: at.z - floor < reach,
    wall: wallsNear(walls, { a: at, b: at }, radius + reach).some(({ a, b }) => {
      const gap = between(flat, nearestOn({ ...a, z: 0 }, { ...b, z: 0 }, flat));
      return Math.max(Math.abs(gap.x), Math.abs(gap.y)) - radius < reach;
    }),
    ceiling: ceiling - at.z - 2 * radius < reach,
  };
  return (["floor", "wall", "ceiling"] as const).filter((kind) => inReach[kind]).map((kind) => ({ kind }));
}

/** Everything in reach. What is fixed comes first, then the creature most nearly behind a push along `heading`. */
export function anchorsInReach(space: Space, body: Body, heading?: Vector): Anchor[] {
  const { at, radius } = body;
  const ahead = (point: Vector): number => (heading && cosine(between(at, point), heading)) || 0;
  const tokens = space.neighbours
    .filter((other) => {
      const gap = between(at, other.at);
      const across = Math.max(Math.abs(gap.x), Math.abs(gap.y)) - radius - other.radius;
      const upright = Math.max(gap.z - 2 * radius, -gap.z - 2 * other.radius);
      // Hexes that are two apart can be as little as half a space from each other along both axes.
      const isNear = across < space.cell / 2 - 1 && upright < space.cell - 1;
      return isNear && !crossesAWall({ a: at, b: other.at }, space.walls);
    })
    .sort((a, b) => Number(!!a.size) - Number(!!b.size) || ahead(a.at) - ahead(b.at));
  return [...surfacesInReach(space, body), ...tokens.map(({ id, size }): Anchor => ({ kind: "token", id, size }))];
}

/** The surfaces in reach at each space along a path. */
export function surfacesAlong(space: Space, radius: number, path: Vector[]): Anchor[][] {
  return path.flatMap((to, index) => {
    const back = between(to, path[index - 1] ?? to);
    const count = Math.ceil(lengthOf(back) / space.cell) || 1;
    return Array.from({ length: count }, (_, n) => surfacesInReach(space, { at: along(to, back, n / count), radius }));
  });
}

/** Whether every point of a path is within `tolerance` of the line between its ends. */
export function isStraight(from: Vector, to: Vector, path: Vector[], tolerance: number): boolean {
  return path.every((point) => lengthOf(between(point, nearestOn(from, to, point))) < tolerance);
}
