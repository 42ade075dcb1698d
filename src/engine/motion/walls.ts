import { groupBy } from "../../core/plain-data.ts";
import { crosses, type Segment } from "./geometry.ts";

const GROUP_PIXELS = 1000;

/** A scene's walls, grouped by area. `a` and `b` are the corners of the box that holds all of a group's walls. */
export type Walls = (Segment & { walls: Segment[] })[];

export function groupWalls(all: Segment[]): Walls {
  const groups = groupBy(all, ({ a }) => `${Math.floor(a.x / GROUP_PIXELS)},${Math.floor(a.y / GROUP_PIXELS)}`);
  return Array.from(groups.values(), (walls) => {
    const ends = walls.flatMap(({ a, b }) => [a, b]);
    const [xs, ys] = [ends.map(({ x }) => x), ends.map(({ y }) => y)];
    return { a: { x: Math.min(...xs), y: Math.min(...ys) }, b: { x: Math.max(...xs), y: Math.max(...ys) }, walls };
  });
}

/** The walls that could lie within `margin` of the path. */
export function wallsNear(groups: Walls, path: Segment, margin: number): Segment[] {
  const [left, right] = [Math.min(path.a.x, path.b.x) - margin, Math.max(path.a.x, path.b.x) + margin];
  const [top, bottom] = [Math.min(path.a.y, path.b.y) - margin, Math.max(path.a.y, path.b.y) + margin];
  const isNear = ({ a, b }: Segment): boolean =>
    (a.x >= left || b.x >= left) &&
    (a.x <= right || b.x <= right) &&
    (a.y >= top || b.y >= top) &&
    (a.y <= bottom || b.y <= bottom);
  return groups.filter(isNear).flatMap(({ walls }) => walls.filter(isNear));
}

export const crossesAWall = (path: Segment, groups: Walls): boolean =>
  wallsNear(groups, path, 0).some((wall) => crosses(path, wall));
