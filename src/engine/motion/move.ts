import type { Position } from "../record.ts";
import { isSamePosition } from "./positions.ts";

/** `forced` is a move of ours, such as a drift, and `putBack` one of ours that takes a move back. */
export type Manner = "foot" | "jump" | "fly" | "supported" | "teleport" | "forced" | "putBack";

export type Waypoint = Position & { manner: Manner };

/** A token's move, or the part of it that has been made so far. */
export interface Move {
  id: string;
  origin: Position;
  waypoints: Waypoint[];
  /** Foundry's word for how it was made, such as `dragging`, `keyboard` or `undo`. */
  method: string;
  /** Feet of movement that Foundry had recorded this turn before it. */
  recordedBefore?: number;
}

export const endOf = ({ origin, waypoints }: Move): Position => waypoints.at(-1) ?? origin;

export const isOurs = ({ waypoints }: Move): boolean =>
  waypoints.every(({ manner }) => manner === "forced" || manner === "putBack");

/** Whether the creature itself made this move, as opposed to being put somewhere. */
export function isEffort({ origin, waypoints, method }: Move): boolean {
  const travels = ({ manner, level }: Waypoint): boolean =>
    !["forced", "putBack", "teleport"].includes(manner) && level === origin.level;
  const goesNowhere = waypoints.every((waypoint) => isSamePosition(waypoint, origin));
  return !["undo", "paste", "config"].includes(method) && waypoints.every(travels) && !goesNowhere;
}
