import { type Message, verbatim } from "../../core/message.ts";
import type { Anchor } from "../../core/momentum.ts";
import { tidy } from "../../core/units.ts";
import type { Position } from "../record.ts";
import { anchorsInReach } from "./anchors.ts";
import type { Vector } from "./geometry.ts";
import { bodyOf, spaceOf, tokenOn } from "./positions.ts";
import type { MapToken } from "./token.ts";
import { ADRIFT_FEET, canGrab } from "./zero-gravity.ts";

export const canAct = (token: MapToken): boolean => token.isAlive && !token.mobility?.incapacitated;

/** Whether flight holds it up just now. One that hovers stays up even when it is prone or cannot act. */
export function staysAirborne({ canFly, mobility }: MapToken): boolean {
  return canFly && !!mobility && (mobility.hovers || !(mobility.prone || mobility.incapacitated));
}

/** Feet above the floor. Infinite in open space. */
export function heightOf(token: MapToken, position = token.position): number {
  const height = tidy((bodyOf(token, position).at.z - token.storey(position).floor) / token.scene.pixelsPerFoot);
  return height || (token.motion.adrift ? ADRIFT_FEET : 0);
}

/** Whether it is off the ground under its own power. Many tables leave a flyer's elevation at 0. */
export const isFlying = (token: MapToken, position: Position, movesByFlight: boolean): boolean =>
  (movesByFlight || position.elevation !== 0 || !!token.motion.adrift) &&
  staysAirborne(token) &&
  (movesByFlight || heightOf(token, position) > 0);

/** A token marked Adrift cannot touch the floor. */
export function touchable({ motion }: MapToken, anchors: Anchor[]): Anchor[] {
  return motion.adrift ? anchors.filter(({ kind }) => kind !== "floor") : anchors;
}

export function anchorsOf(token: MapToken, position = token.position, heading?: Vector): Anchor[] {
  return touchable(token, anchorsInReach(spaceOf(token, position), bodyOf(token, position), heading));
}

/** Whether a suit or boots keep it standing on a surface, so that nothing gives it momentum. */
export function standsFast(token: MapToken): boolean {
  return !token.motion.momentum && !!token.footing && anchorsOf(token).some(({ kind }) => kind !== "token");
}

/** Whether it can act, and has something to grab or thrust to brake with. */
export function canStop(token: MapToken): boolean {
  if (!canAct(token)) return false;
  return (token.isCreature && anchorsOf(token).some((anchor) => canGrab(anchor, token.size))) || token.canFly;
}

export function nameThing({ scene }: MapToken, { kind, id }: { kind: string; id?: string }): Message {
  const name = tokenOn(scene, id)?.name;
  return name ? verbatim(name) : { key: `HOSTILE.motion.thing.${kind}` };
}
