import { tidy } from "../../core/units.ts";
import type { Position } from "../record.ts";
import { along, between, type Vector, ZERO } from "./geometry.ts";
import type { Body, Space } from "./space.ts";
import type { MapScene, MapToken } from "./token.ts";

export const inPixels = (scene: MapScene, feet: Vector): Vector => along(ZERO, feet, scene.pixelsPerFoot);
export const inFeet = (scene: MapScene, pixels: Vector): Vector => along(ZERO, pixels, 1 / scene.pixelsPerFoot);

export const feetBetween = (scene: MapScene, from: Vector, to: Vector): number =>
  scene.measure(inFeet(scene, between(from, to)));

/** A displacement that goes this `way`, and is this many feet long by the scene's own ruler. */
export function withLength(scene: MapScene, way: Vector, feet: number): Vector {
  // The ruler rounds, so a long stretch is measured.
  const long = along(ZERO, way, 1000 / (Math.max(Math.abs(way.x), Math.abs(way.y), Math.abs(way.z)) || 1));
  return along(ZERO, long, feet / (scene.measure(long) || 1));
}

export function bodyOf(token: MapToken, { x, y, elevation }: Position = token.position): Body {
  const { half, scene } = token;
  return { at: { x: x + half.x, y: y + half.y, z: elevation * scene.pixelsPerUnit }, radius: Math.min(half.x, half.y) };
}

export function positionAt({ half, scene }: MapToken, { x, y, z }: Vector): Position {
  const elevation = tidy(Math.round((z / scene.pixelsPerUnit) * 100) / 100);
  return { x: Math.round(x - half.x), y: Math.round(y - half.y), elevation };
}

export const isSamePosition = (a: Position, b: Position): boolean =>
  a.x === b.x && a.y === b.y && Math.abs(a.elevation - b.elevation) < 0.01;

export const isAt = (token: MapToken, point: Vector, position = token.position): boolean =>
  isSamePosition(positionAt(token, point), position);

export const tokenOn = ({ tokens }: MapScene, id: string | undefined): MapToken | undefined =>
  tokens.find(({ place }) => place.token === id);

export function spaceOf(token: MapToken, position = token.position): Space {
  const { scene, half } = token;
  const { level } = token.position;
  const { a, b } = scene.bounds;
  const { floor, ceiling } = token.storey(position);
  // Bumping into a hidden token would give it away.
  const others = scene.tokens.filter((other) => other !== token && !other.isHidden && other.position.level === level);
  return {
    cell: scene.cell,
    walls: scene.walls(level),
    neighbours: others.map((other) => ({
      ...bodyOf(other),
      id: other.place.token,
      // Asked only of the few in reach.
      get size() {
        return other.obeysPhysics ? other.size : undefined;
      },
      step: other.motion.momentum && other.floats() ? inPixels(scene, other.motion.momentum) : undefined,
    })),
    floor,
    ceiling,
    bounds: { a: { x: a.x + half.x - 1, y: a.y + half.y - 1 }, b: { x: b.x - half.x + 1, y: b.y - half.y + 1 } },
    snap(centre) {
      const { x, y } = token.snap({ x: centre.x - half.x, y: centre.y - half.y });
      return { x: Math.round(x) + half.x, y: Math.round(y) + half.y };
    },
  };
}
