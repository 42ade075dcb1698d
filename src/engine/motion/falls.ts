import { asFeet, verbatim } from "../../core/message.ts";
import { tidy } from "../../core/units.ts";
import { heightOf, staysAirborne } from "./abilities.ts";
import { fallsIn } from "./drops.ts";
import { between } from "./geometry.ts";
import type { IntentOf } from "./intent.ts";
import { isCarried, ridersOf, type Riding } from "./mounts.ts";
import { endOf, type Move } from "./move.ts";
import { type MotionContext, type Plan, refuse, words } from "./plan.ts";
import { bodyOf, inFeet, isAt } from "./positions.ts";
import type { Motion } from "./state.ts";
import type { MapToken } from "./token.ts";
import { isInWater, shareAboveWater } from "./water.ts";

export type Support = NonNullable<Motion["unsupported"]>["lost"];

export function supportOf(token: MapToken): Support | undefined {
  if (token.floats()) return "weightless";
  return staysAirborne(token) ? "flight" : undefined;
}

export function wouldFall(token: MapToken): boolean {
  const height = token.obeysPhysics ? heightOf(token) : 0;
  return height > 0 && height < Infinity && !supportOf(token) && !isCarried(token) && !isInWater(token);
}

/** The falls in a move that a token made by itself: the depth of each, and whether it has walked off a floor. */
export function fallsOf(token: MapToken, move: Move, context: MotionContext): { depths: number[]; stepsOff: boolean } {
  const { origin, waypoints, method } = move;
  const none = { depths: [], stepsOff: false };
  const descends = waypoints.some(({ elevation }, index) => elevation < (waypoints[index - 1] ?? origin).elevation);
  if (!descends && !(origin.level && token.storey(origin).isSurface)) return none;
  if (method === "undo" || method === "paste" || context.systemRunsFalls || context.isPaused || !token.obeysPhysics)
    return none;
  if (waypoints.some(({ level }) => level !== origin.level) || token.isAway || staysAirborne(token)) return none;
  const stretches = waypoints.map((to, index) => {
    const from = waypoints[index - 1] ?? origin;
    const step = inFeet(token.scene, between(bodyOf(token, from).at, bodyOf(token, to).at));
    const onFoot = to.manner === "foot" || to.manner === "jump";
    return { across: token.scene.measure({ ...step, z: 0 }), down: -step.z * shareAboveWater(token, from, to), onFoot };
  });
  const stoodOnSurface = token.storey(origin).isSurface && !heightOf(token, origin);
  const isLevel = endOf(move).elevation === origin.elevation && !!stretches.at(-1)?.onFoot;
  return { depths: fallsIn(stretches), stepsOff: stoodOnSurface && isLevel && wouldFall(token) };
}

/** A fall that lowers the token, no further than the floor, and rolls for all of the depth that is above water. */
function drop(plan: Plan, token: MapToken, feet: number, mount?: MapToken): void {
  const { scene, position } = token;
  const from = bodyOf(token).at;
  const z = Math.max(from.z - feet * scene.pixelsPerFoot, token.storey().floor);
  const bottom = { ...position, elevation: position.elevation - (feet * scene.pixelsPerFoot) / scene.pixelsPerUnit };
  const depth = tidy(feet * shareAboveWater(token, position, bottom));
  const harmless = token.isAway && !!(mount ?? token.motion.unsupported);
  plan.add(token, { kind: "fall", depth, move: { from, to: { ...from, z } }, harmless, mount: mount?.name });
}

/** Drops each token that many feet, with its riders. */
export function planDrops(plan: Plan, drops: Map<MapToken, number>, riding: Riding): void {
  if (plan.context.isPaused) refuse("paused");
  for (const [token, feet] of drops) {
    if (token.floats() || !token.obeysPhysics) {
      plan.tell(token, [words("cannotFall")]);
      continue;
    }
    drop(plan, token, feet);
    for (const rider of ridersOf(token, riding)) if (!drops.has(rider)) drop(plan, rider, feet, token);
  }
}

/** The falls in a move that has been made. A rider that was left hanging comes down too. */
export function planFalls(plan: Plan, token: MapToken, move: Move, riding: Riding): void {
  const { depths, stepsOff } = fallsOf(token, move, plan.context);
  for (const depth of depths) plan.add(token, { kind: "fall", depth });
  if (stepsOff) return planDrops(plan, new Map([[token, heightOf(token)]]), riding);
  const hanging = ridersOf(token, riding, move.origin).filter(
    ({ position }) => position.elevation >= move.origin.elevation,
  );
  for (const rider of depths.length ? hanging : []) drop(plan, rider, Math.max(...depths), token);
}

export function carryOutFall(
  plan: Plan,
  token: MapToken,
  { id, depth, move, harmless, mount }: IntentOf<"fall">,
): void {
  const { rules, options } = plan.context;
  if (move && isAt(token, move.from)) {
    plan.setMotion(token, { adrift: undefined, drift: undefined, unsupported: undefined });
    plan.move(token, move.to);
  }
  const hazard = !harmless && rules.impacts.fall(token.environmentAt(), depth, options());
  const cause = hazard && mount ? words("withMount", { mount, fall: hazard.cause }) : undefined;
  if (hazard) return plan.strike(token, { ...hazard, ...(cause && { cause }) }, id);
  const lines = [words(harmless ? "spareFalls" : "noDice", { depth: asFeet(depth) })];
  // A token whose creature is elsewhere is the GM's preparation, and no news for its players.
  if (move && harmless) plan.tellGm(token, { title: verbatim(token.name), lines }, id);
  else if (move) plan.tell(token, lines, [], id);
}

/** Lists for the GM the tokens that have lost what held them up. While hazards are paused, they are only marked. */
export function planOfferToDrop(plan: Plan, unsupported: [MapToken, Support][]): void {
  const waiting = unsupported.filter(([token]) => wouldFall(token) && !token.motion.unsupported?.offered);
  const offered = !plan.context.isPaused;
  for (const [token, lost] of waiting) plan.setMotion(token, { unsupported: { lost, offered } });
  const [first] = waiting[0] ?? [];
  if (!first || !offered) return;
  const everyone = waiting.map(([{ uuid }]) => ({ token: uuid }));
  const lines = waiting.map(([token, lost], index) => ({
    text: words(`lost.${lost}`, { name: token.name, height: asFeet(heightOf(token)) }),
    buttons:
      waiting.length > 1
        ? [{ label: words("dropOne", { name: token.name }), command: "dropAll", data: [everyone[index]] }]
        : [],
  }));
  const buttons = [{ label: words("dropAll"), command: "dropAll", data: everyone }];
  plan.tellGm(first, { title: words("aboutToFall"), lines, buttons });
}
