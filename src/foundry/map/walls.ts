import type { Segment } from "../../engine/motion/geometry.ts";
import { caches } from "../runtime.ts";

/** Those that stop movement on this level. One-way walls block both ways. */
export function wallsOf(scene: Scene, level: string | undefined): Segment[] {
  const byLevel = caches().walls.get(scene) ?? new Map<string | undefined, Segment[]>();
  const walls =
    byLevel.get(level) ??
    scene.walls.contents.flatMap(({ _source: wall }) => {
      const { levels } = wall as { levels?: string[] };
      const isOpen = wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
      if (!wall.move || isOpen || (level && levels?.length && !levels.includes(level))) return [];
      const [x0, y0, x1, y1] = wall.c;
      return [{ a: { x: x0, y: y0 }, b: { x: x1, y: y1 } }];
    });
  caches().walls.set(scene, byLevel.set(level, walls));
  return walls;
}
