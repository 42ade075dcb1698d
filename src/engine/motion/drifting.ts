import { asFeet, asSeconds } from "../../core/message.ts";
import type { Momentum } from "../../core/momentum.ts";
import { ROUND_SECONDS } from "../../core/vocabulary.ts";
import { canStop, nameThing } from "./abilities.ts";
import { type Drift, planDrift } from "./drift.ts";
import { along, between, dot, lengthOf, ZERO } from "./geometry.ts";
import type { IntentOf } from "./intent.ts";
import { button, type Plan, words } from "./plan.ts";
import { bodyOf, feetBetween, inPixels, isAt, positionAt, spaceOf } from "./positions.ts";
import { type Drifted, isLater, type Turn } from "./state.ts";
import type { MapToken } from "./token.ts";
import { isCurrentTurn } from "./turns.ts";

/** About a week. Whatever has drifted for longer than this has left any map. */
const MOST_ROUNDS = 100_000;
const MOST_POINTS_TESTED = 1000;

/** The rounds, or the part of one, until its momentum brings it level with the breach that is pulling it. */
function roundsToBreach(token: MapToken, momentum: Momentum): number {
  const { pulledTo } = token.motion;
  const [{ at }, step] = [bodyOf(token), inPixels(token.scene, momentum)];
  return pulledTo ? Math.max(0, dot(between(at, { ...pulledTo, z: at.z }), step) / dot(step, step)) : Infinity;
}

/** Where this momentum takes the token in this many rounds. */
export function forecastDrift(token: MapToken, momentum: Momentum, rounds = 1): Drift {
  const { drift } = token.motion;
  const offset = drift && isAt(token, drift.to) ? drift.offset : undefined;
  const most = roundsToBreach(token, momentum);
  const planned = planDrift(
    spaceOf(token),
    bodyOf(token),
    inPixels(token.scene, momentum),
    offset,
    Math.min(rounds, most),
  );
  return most <= rounds + 1e-9 && !planned.hit ? { ...planned, hit: { kind: "breach" } } : planned;
}

/** A drift is owed to a turn, or outside a combat to some rounds of world time. */
export function planDriftOf(
  plan: Plan,
  token: MapToken,
  { turn, rounds, until }: { turn?: Turn; rounds?: number; until: number },
): void {
  const { momentum, drift: last, pulledTo } = token.motion;
  if (!momentum || !token.floats()) return;
  // The turn is spent, so that it is not made up afterwards.
  if (plan.context.isPaused) return plan.setMotion(token, { turn });
  const ahead = forecastDrift(token, momentum, rounds);
  // The GM has been told already.
  if (ahead.hit?.kind === "edge" && last?.hit?.kind === "edge" && isAt(token, ahead.to)) return;
  // A turn that was jumped over is over, and a clock that runs would ask every few seconds.
  const isOffered = (turn ? isCurrentTurn(token, turn) : !last?.rounds) && !pulledTo?.lostGrip;
  const drift = {
    ...ahead,
    id: plan.nextId,
    from: bodyOf(token).at,
    momentum,
    rounds,
    canHold: isOffered && canStop(token),
  };
  plan.add(token, { kind: "drift", turn, until, drift });
}

const momentumAfter = ({ hit, momentum }: Drifted): Momentum | null => (hit && hit.kind !== "edge" ? null : momentum);

/** Each part looks at whether it has been done already, so that a retry or a successor can start from the top. */
export function beginDrift(plan: Plan, token: MapToken, intent: IntentOf<"drift">): void {
  const { turn, until, drift } = intent;
  const { turn: last, since = -Infinity } = token.motion;
  if (turn ? isLater(turn, last) : until !== undefined && until > since)
    plan.setMotion(token, { momentum: momentumAfter(drift), turn: turn ?? last, since: until, drift, push: undefined });
  if (token.motion.drift?.id !== drift.id) return;
  if (isAt(token, drift.from)) plan.move(token, drift.to);
  plan.add(token, { ...intent, kind: "driftEnd" });
}

function reportDrift(
  plan: Plan,
  token: MapToken,
  { id, from, to, momentum, hit, canHold, rounds }: Drifted,
  hasArrived: boolean,
): void {
  const { scene, isParty, name } = token;
  const speed = asFeet(scene.measure(momentum));
  const lines = [
    rounds && !hit
      ? words("driftsFor", { speed, time: asSeconds(rounds * ROUND_SECONDS) })
      : words("drifts", { speed }),
  ];
  if (!hasArrived) lines.push(words("cutShort", { distance: asFeet(feetBetween(scene, from, to)) }));
  if (hit) lines.push(words("stops", { thing: nameThing(token, hit) }));
  // A hold full of loose crates, or a running clock, would otherwise fill the chat every round.
  const isNews = rounds ? canHold && isParty : token.combat?.combatant || isParty;
  if (hit || isNews) plan.tell(token, lines, canHold ? [button(token, words("holdOn"), "holdOn", { id })] : [], id);
  if (hit?.kind === "edge")
    plan.tellGm(token, { title: words("title"), lines: [words("leavesMap", { name })] }, `${id}.edge`);
}

export function endDrift(
  plan: Plan,
  token: MapToken,
  { drift: planned }: IntentOf<"driftEnd">,
  isPaused: boolean,
): void {
  const { drift, pulledTo } = token.motion;
  // Something else may have moved the token since.
  if (drift?.id !== planned.id) return;
  const hasArrived = isAt(token, planned.to);
  // A Region has paused the move. It has hit nothing yet, and may never get there.
  if (isPaused) return plan.setMotion(token, { momentum: planned.momentum });
  // Another module has refused the move.
  if (!hasArrived && isAt(token, planned.from))
    return plan.setMotion(token, { momentum: planned.momentum, drift: undefined });
  const drifted = hasArrived ? planned : { ...planned, to: bodyOf(token).at, offset: ZERO, hit: undefined };
  const { hit } = drifted;
  const momentum = token.floats() ? momentumAfter(drifted) : null;
  plan.setMotion(token, {
    momentum,
    drift: drifted,
    pulledTo: momentum && pulledTo ? { ...pulledTo, lostGrip: false } : undefined,
    ...(hit?.kind === "floor" && { adrift: undefined }),
  });
  reportDrift(plan, token, drifted, hasArrived);
  const isSolid = hit && hit.kind !== "edge" && hit.kind !== "breach";
  if (isSolid && token.isAlive && !token.isAway && !token.mobility?.ignoresDifficultTerrain)
    plan.strike(token, plan.context.rules.impacts.collision(), planned.id);
}

/** The rounds until a drift ends in gravity, if it does within these. */
function roundsAfloat(token: MapToken, momentum: Momentum, rounds: number): number {
  if (rounds === 1 || !token.scene.hasZones) return rounds;
  const { at } = bodyOf(token);
  const step = inPixels(token.scene, momentum);
  const clear = lengthOf(between(at, forecastDrift(token, momentum, rounds).to)) / lengthOf(step);
  const stride = Math.max(1, Math.floor(clear / MOST_POINTS_TESTED));
  for (let round = stride; round <= clear; round += stride)
    if (!token.floats(positionAt(token, along(at, step, round)))) return round;
  return rounds;
}

/** Outside a combat, a token drifts for each round of world time, in one move. */
export function planDriftWithTime(plan: Plan, token: MapToken): void {
  const { momentum, since } = token.motion;
  const now = plan.context.seconds;
  if (!momentum || token.combat) return;
  if (since === undefined || since > now) return plan.setMotion(token, { since: now });
  const due = Math.floor((now - since) / ROUND_SECONDS);
  if (!due) return;
  const rounds = roundsAfloat(token, momentum, Math.min(due, MOST_ROUNDS));
  planDriftOf(plan, token, { rounds, until: since + due * ROUND_SECONDS });
}

/** How far along its own course it is. Those in front go first, so that a group reaches a wall in its own order. */
export function leadOf(token: MapToken): number {
  const { momentum } = token.motion;
  return momentum ? dot(bodyOf(token).at, momentum) / lengthOf(momentum) : 0;
}
