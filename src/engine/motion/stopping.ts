import { addMomentum, type Momentum } from "../../core/momentum.ts";
import { canAct, canStop } from "./abilities.ts";
import { overlaps } from "./drift.ts";
import { sitsOn } from "./mounts.ts";
import { AT_REST, type Plan, refuse, words } from "./plan.ts";
import { bodyOf, isAt, positionAt, spaceOf, tokenOn } from "./positions.ts";
import type { Drifted } from "./state.ts";
import type { MapToken } from "./token.ts";
import { isCurrentTurn } from "./turns.ts";

/** Whether momentum would move it at all. Outside combat, that takes a setting. */
export const wouldDrift = ({ context }: Plan, token: MapToken): boolean =>
  token.floats() && (!!token.combat || context.driftsOutsideCombat);

export function planMomentum(plan: Plan, tokens: MapToken[], asked: Momentum | null): void {
  const momentum = asked && addMomentum(null, asked);
  const grounded = momentum && tokens.find((token) => !token.floats());
  if (grounded) refuse("grounded", { name: grounded.name });
  for (const token of tokens) plan.giveMomentum(token, momentum);
}

export function planGrab(plan: Plan, token: MapToken): void {
  const { name, motion } = token;
  if (!motion.momentum) refuse("atRest", { name });
  if (!canAct(token)) refuse("cannotAct", { name });
  if (motion.pulledTo?.lostGrip) refuse("lostGrip", { name });
  if (!canStop(token)) refuse("nothingToGrab");
  plan.setMotion(token, AT_REST);
  plan.tell(token, [words("grabs")]);
}

/** Why the drift of this id can no longer be taken back, if it cannot. */
export function whyTooLateToHold(token: MapToken, id: string): "tooLate" | "turnOver" | false {
  const { drift, turn } = token.motion;
  if (drift?.id !== id || !drift.canHold || !isAt(token, drift.to) || !token.floats(positionAt(token, drift.from)))
    return "tooLate";
  return !drift.rounds && !isCurrentTurn(token, turn) && "turnOver";
}

/** Whoever has come into the space that it left. A mount or a rider shared it all along. */
function occupantOf(token: MapToken, { from }: Drifted): MapToken | undefined {
  const { neighbours, cell } = spaceOf(token);
  const there = positionAt(token, from);
  return neighbours
    .filter((other) => overlaps({ ...bodyOf(token), at: from }, other, cell))
    .flatMap(({ id }) => tokenOn(token.scene, id) ?? [])
    .find((other) => !sitsOn(token, other, there) && !sitsOn(other, token, undefined, there));
}

export function planHoldOn(plan: Plan, token: MapToken): void {
  const { name, motion } = token;
  const { drift } = motion;
  if (!drift) return;
  if (!canAct(token)) refuse("cannotAct", { name });
  const occupant = occupantOf(token, drift);
  if (occupant) refuse("spaceTaken", { name, occupant: occupant.name });
  plan.setMotion(token, AT_REST);
  plan.move(token, drift.from, true);
  plan.add(token, { kind: "takeBack", of: drift.id });
  plan.tell(token, [words("heldOn")]);
}

/** Momentum ends with the combat that was moving it, unless world time takes over. */
export function planCombatEnd(plan: Plan, token: MapToken, combat: string, scenes: string[]): void {
  const { driftsOutsideCombat, seconds } = plan.context;
  const { turn } = token.motion;
  if (token.combat?.combatant || !(turn ? turn.combat === combat : scenes.includes(token.place.scene))) return;
  const after = driftsOutsideCombat ? { since: seconds, drift: undefined, push: undefined } : AT_REST;
  plan.setMotion(token, { ...after, turn: undefined, grip: undefined, spent: undefined });
}
