import type { Schedule } from "../../core/environment.ts";
import { runner } from "../runtime.ts";
import { ownEnvironment, type Place } from "./places.ts";

export type ScheduleTiming = Omit<Schedule, "steps" | "repeatSeconds">;

/** The schedule of this place itself, if it runs once. */
export function countdownOf(place: Place): Schedule | undefined {
  const schedule = ownEnvironment(place)?.schedule;
  return schedule?.repeatSeconds ? undefined : schedule;
}

/** The scene whose combat rounds count for it. The world's own goes by the scene in view. */
export function sceneOfPlace(place: Place): Scene | null {
  return place === "world" ? (game.scenes.current ?? null) : place instanceof Scene ? place : place.parent;
}

/** A run that takes over from `last`, and is this far along now. */
export function newRun(last: ScheduleTiming | undefined, elapsed: number, holds: boolean): ScheduleTiming {
  return {
    startSeconds: runner().clock.now.worldTime - elapsed,
    ...(last && { restarts: (last.restarts ?? 0) + 1 }),
    ...(holds && { heldAtSeconds: elapsed }),
  };
}
