import { isSame } from "../../core/plain-data.ts";
import type { ForcedMove, OwedMove } from "../record.ts";
import { pull, wayTo } from "./breach.ts";
import { sweep } from "./drift.ts";
import { lengthOf } from "./geometry.ts";
import type { Plan } from "./plan.ts";
import { bodyOf, inPixels, isSamePosition, spaceOf, withLength } from "./positions.ts";
import type { MapToken } from "./token.ts";

// The moves that a check's outcomes call for, and their Undo.

function push(plan: Plan, token: MapToken, feet: number, directionDegrees: number): void {
  const angle = (directionDegrees * Math.PI) / 180;
  const step = withLength(token.scene, { x: Math.sin(angle), y: -Math.cos(angle), z: 0 }, feet);
  // A wind or a current carries a whole crowd along, so only walls stop it.
  plan.move(token, sweep({ ...spaceOf(token), neighbours: [] }, bodyOf(token), inPixels(token.scene, step)).to);
}

/** A token that has been moved since stays where it is, and one that has changed course keeps that course. */
function undo(plan: Plan, token: MapToken, { before, after }: Pick<ForcedMove, "before" | "after">): void {
  if (!isSame(before.momentum, after.momentum) && isSame(token.motion.momentum, after.momentum))
    plan.giveMomentum(token, before.momentum);
  if (isSamePosition(token.position, after.position)) plan.move(token, bodyOf(token, before.position).at, true);
}

const motionOf = ({ position, motion: { momentum } }: MapToken): ForcedMove["before"] => ({ position, momentum });

/** Returns what a push or a pull will have done, so that it can be undone. */
export function planOwedMove(plan: Plan, token: MapToken, { id, move }: OwedMove): ForcedMove | undefined {
  if (move.kind === "putBack") return void plan.move(token, bodyOf(token, move.to).at, true);
  if (move.kind === "undo") return void undo(plan, token, move);
  if (!token.obeysPhysics) return undefined;
  const before = motionOf(token);
  if (move.kind === "pull") pull(plan, token, move, true);
  else push(plan, token, move.feet, move.directionDegrees);
  return { id, token: token.place, before, after: motionOf(token) };
}

/** How far a token is from the breach that it is owed a pull to. */
export const distanceToPull = (token: MapToken, { move }: OwedMove): number =>
  move.kind === "pull" && move.to ? lengthOf(wayTo(token, move.to)) : 0;
