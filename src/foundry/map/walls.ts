import type { Segment } from "../../engine/motion/geometry.ts";
import { groupWalls, type Walls } from "../../engine/motion/walls.ts";
import { caches } from "../runtime.ts";

function blockingWalls(scene: Scene, level: string | undefined): Segment[] {
  return scene.walls.contents.flatMap(({ _source: wall }) => {
    const { levels } = wall as { levels?: string[] };
    const isOpen = wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
    if (!wall.move || isOpen || (level && levels?.length && !levels.includes(level))) return [];
    const [x0, y0, x1, y1] = wall.c;
    return [{ a: { x: x0, y: y0 }, b: { x: x1, y: y1 } }];
  });
}

/** Those that stop movement on this level. One-way walls block both ways. */
export const wallsOf = (scene: Scene, level: string | undefined): Walls =>
  caches().walls.get(scene, level, () => groupWalls(blockingWalls(scene, level)));
