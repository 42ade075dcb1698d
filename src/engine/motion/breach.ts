import { asFeet, verbatim } from "../../core/message.ts";
import { addMomentum } from "../../core/momentum.ts";
import type { Pull } from "../../core/outcome.ts";
import { anchorsOf, canAct, standsFast } from "./abilities.ts";
import { sweep } from "./drift.ts";
import { along, between, lengthOf, type Point, type Vector, ZERO } from "./geometry.ts";
import type { IntentOf, CardWords } from "./intent.ts";
import { describeMotion } from "./judge.ts";
import { type Plan, words } from "./plan.ts";
import { bodyOf, feetBetween, inPixels, isAt, positionAt, spaceOf, withLength } from "./positions.ts";
import { wouldDrift } from "./stopping.ts";
import type { MapToken } from "./token.ts";

type Fate = "held" | "checks" | "pulled";

function fateOf(token: MapToken): Fate {
  if (standsFast(token)) return "held";
  // A creature is no anchor here, since it is being pulled too.
  const hasAnchor = anchorsOf(token).some(({ size }) => !size);
  if (!hasAnchor || !token.isCreature || !canAct(token) || token.isAway) return "pulled";
  return token.mobility?.ignoresDifficultTerrain ? "held" : "checks";
}

export function wayTo(token: MapToken, point: Point): Vector {
  const { at } = bodyOf(token);
  return between(at, { ...point, z: at.z });
}

/** Gives the breach's momentum to a token that would drift, and drags any other that far at once. */
export function pull(plan: Plan, token: MapToken, { momentum, to }: Pull, lostGrip: boolean): void {
  const { scene } = token;
  // It may have been moved since its check was asked for.
  const way = to ? wayTo(token, to) : inPixels(scene, momentum);
  const isThere = Math.max(Math.abs(way.x), Math.abs(way.y)) <= bodyOf(token).radius;
  const course = isThere ? ZERO : withLength(scene, way, scene.measure(momentum));
  if (!isThere && wouldDrift(plan, token)) {
    plan.giveMomentum(token, addMomentum(token.motion.momentum, course), { pulledTo: to && { ...to, lostGrip } });
    if (token.isParty && !token.isAway) plan.tell(token, [words("breach.pulls"), describeMotion(token)]);
    return;
  }
  const step = inPixels(scene, course);
  const end = sweep(
    spaceOf(token),
    bodyOf(token),
    along(ZERO, step, Math.min(1, lengthOf(way) / lengthOf(step)) || 0),
  ).to;
  plan.add(token, { kind: "drag", from: bodyOf(token).at, to: end });
  token.position = { ...token.position, ...positionAt(token, end) };
}

export function carryOutDrag(plan: Plan, token: MapToken, { id, from, to }: IntentOf<"drag">): void {
  if (isAt(token, from)) plan.move(token, to);
  const feet = feetBetween(token.scene, from, to);
  if (token.isParty && !token.isAway)
    plan.tell(token, [words(feet ? "breach.drags" : "breach.pins", { distance: asFeet(feet) })], [], id);
}

/** Pulls everyone in a Region toward a point. Returns what the GM is told. */
export function planBreach(plan: Plan, tokens: MapToken[], to: Point, speed: number): CardWords["lines"] {
  const caught = tokens
    .filter(({ obeysPhysics }) => obeysPhysics)
    .map((token) => ({ token, way: wayTo(token, to), fate: fateOf(token) }))
    // The nearest go first, and make room for those behind.
    .sort((a, b) => lengthOf(a.way) - lengthOf(b.way));
  for (const { token, way, fate } of caught) {
    const momentum = withLength(token.scene, lengthOf(way) ? way : { x: 1, y: 0, z: 0 }, speed);
    if (fate === "pulled") pull(plan, token, { momentum, to }, false);
    if (fate === "checks") plan.add(token, { kind: "grip", momentum, to });
  }
  const lines = (["pulled", "checks", "held"] as const).flatMap((fate) => {
    const names = caught.filter((each) => each.fate === fate).map(({ token }) => verbatim(token.name));
    return names.length ? words(`breach.fate.${fate}`, { names }) : [];
  });
  return lines.length ? lines : [words("breach.empty")];
}
