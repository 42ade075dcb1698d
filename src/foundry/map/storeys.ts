import type { Point } from "../../engine/motion/geometry.ts";
import type { Position } from "../../engine/record.ts";
import { caches } from "../runtime.ts";

/** What Foundry 14 adds to a scene. The published types stop at 13. */
interface Storeys {
  levels?: { contents: Level[]; get(id?: string): Level | undefined };
  getSurfaces?(filter: { type: "move"; level?: string }): Surface[];
}

export interface Level {
  id: string;
  elevation: { base: number; bottom: number | null; top: number | null };
}

export interface Surface {
  elevation: number;
  region: RegionDocument & { levels: Set<string> };
}

/** The surfaces that stop movement on this level, lowest first. */
const surfacesOf = (scene: Scene & Storeys, level: string | undefined): Surface[] =>
  caches().surfaces.get(scene, level, () => scene.getSurfaces?.({ type: "move", level }) ?? []);

const overAndUnder = (point: Point, surfaces: Surface[]): Surface[] =>
  surfaces.filter(({ region }) => region.polygonTree.testPoint(point));

/** The level that a token comes down into, if this elevation is below its own. Foundry does not change it unasked. */
export function levelBelow(
  scene: Scene & Storeys,
  from: Position,
  centre: Point,
  elevation: number,
): string | undefined {
  const bottomOf = (level?: Level): number => level?.elevation.bottom ?? -Infinity;
  if (elevation >= Math.min(from.elevation, bottomOf(scene.levels?.get(from.level)))) return undefined;
  // Levels can share a range of heights, so the floor says which are meant. One that lists none is on all.
  const surfaces = overAndUnder(centre, surfacesOf(scene, from.level));
  const floorLevels = surfaces.findLast((each) => each.elevation <= elevation)?.region.levels;
  return scene.levels?.contents
    .filter((level) => bottomOf(level) <= elevation && elevation <= (level.elevation.top ?? Infinity))
    .filter(({ id }) => !floorLevels?.size || floorLevels.has(id))
    .sort((a, b) => bottomOf(b) - bottomOf(a))[0]?.id;
}

/** The elevations of the surfaces under and over a point, and of the ground where no surface is under it. */
export function floorsAt(
  scene: Scene & Storeys,
  { level, elevation }: Position,
  centre: Point,
): { below?: number; above: number; ground: number } {
  const all = surfacesOf(scene, level);
  const surfaces = overAndUnder(centre, all).map((surface) => surface.elevation);
  const base = scene.levels?.get(level)?.elevation.base ?? 0;
  // A level whose floor is drawn as a surface has no floor beyond that surface's edge.
  const isDrawn = all.some((surface) => surface.elevation === base);
  const lower = isDrawn
    ? (scene.levels?.contents ?? []).map((each) => each.elevation.base).filter((each) => each < base)
    : [];
  return {
    below: surfaces.findLast((surface) => surface <= elevation),
    above: surfaces.find((surface) => surface > elevation) ?? Infinity,
    ground: Math.min(lower.length ? Math.max(...lower) : base, elevation),
  };
}
