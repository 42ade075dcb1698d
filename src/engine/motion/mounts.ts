import { SIZES } from "../../core/vocabulary.ts";
import type { Position } from "../record.ts";
import { staysAirborne } from "./abilities.ts";
import { between } from "./geometry.ts";
import { bodyOf } from "./positions.ts";
import type { MapToken } from "./token.ts";

/** By a rider's uuid, the uuid of the mount that it last moved with. */
export type Riding = ReadonlyMap<string, string>;

/** Whether a token is in the space of something larger, or on top of it. */
export function sitsOn(rider: MapToken, mount: MapToken, riderAt?: Position, mountAt?: Position): boolean {
  if (rider === mount || !mount.creature || rider.position.level !== mount.position.level) return false;
  const [above, below] = [bodyOf(rider, riderAt), bodyOf(mount, mountAt)];
  const { x, y, z } = between(below.at, above.at);
  if (Math.max(Math.abs(x), Math.abs(y)) >= below.radius || z < 0 || z > 2 * below.radius + rider.scene.cell)
    return false;
  if (above.radius !== below.radius) return above.radius < below.radius;
  if (mount.isCreature !== rider.isCreature) return rider.isCreature;
  return SIZES.indexOf(rider.size) < SIZES.indexOf(mount.size);
}

const holdsItselfUp = (token: MapToken): boolean => !token.obeysPhysics || token.floats() || staysAirborne(token);

/** Whether it sits on something that is not going to fall. */
export const isCarried = (token: MapToken): boolean =>
  token.scene.tokens.some((mount) => (sitsOn(token, mount) || mount.carries(token)) && holdsItselfUp(mount));

/**
 * Those who go down with a mount that falls from this position. Foundry has no notion of riding, and sharing a square
 * is not enough: a rider has moved with its mount, was held in the air by it, or another module says that it rides.
 */
export function ridersOf(mount: MapToken, riding: Riding, from?: Position): MapToken[] {
  const rides = (rider: MapToken): boolean =>
    mount.carries(rider) ||
    ((riding.get(rider.uuid) === mount.uuid || !!mount.motion.unsupported) && sitsOn(rider, mount, undefined, from));
  return mount.scene.tokens.filter((rider) => rides(rider) && !holdsItselfUp(rider));
}
