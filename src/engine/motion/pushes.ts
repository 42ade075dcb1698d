import { asFeet, verbatim } from "../../core/message.ts";
import { addMomentum, type Momentum } from "../../core/momentum.ts";
import { canAct, nameThing, standsFast } from "./abilities.ts";
import { between, cosine, ZERO } from "./geometry.ts";
import { climbsAtFullSpeed, describeFault, describeMotion, gripOn, judge, type Judgement } from "./judge.ts";
import { type Start, startOf } from "./judge.ts";
import { endOf, isEffort, type Move } from "./move.ts";
import { AT_REST, button, type Plan, refuse, words } from "./plan.ts";
import { bodyOf, isAt, positionAt, tokenOn } from "./positions.ts";
import { isLater, isSameTurn, type Motion, type Turn } from "./state.ts";
import type { MapToken } from "./token.ts";
import { ownTurn } from "./turns.ts";
import { canPushOff, HANDHOLD_DC } from "./zero-gravity.ts";

type Push = NonNullable<Motion["push"]>;

export const GRIP_TESTS = ["acrobatics", "athletics"] as const;

/** Arrow keys on a square grid are 45° apart. */
const SAME_WAY = 0.8;

const startOfPush = ({ before, spentBefore = 0 }: Push): Start => ({ momentum: before, spent: spentBefore });

/** The turn on which this move is a push, if it is one. */
export function turnOfPush(token: MapToken, move: Move): Turn | undefined {
  const turn = isEffort(move) && ownTurn(token);
  return turn && token.floats(move.origin) && token.floats() && canAct(token) ? turn : undefined;
}

/** The push that this move adds to, if any, and the whole of the move that they make together. */
export function joinPush(token: MapToken, move: Move, turn: Turn): { move: Move; start: Start; joined?: Push } {
  const { momentum, push } = token.motion;
  const way = between(bodyOf(token, move.origin).at, bodyOf(token, endOf(move)).at);
  const isKeyed = move.method === "keyboard" && push?.byKeys && isSameTurn(push.turn, turn);
  if (!isKeyed || cosine(momentum ?? ZERO, way) < SAME_WAY)
    return { move, start: startOf(token, turn, move.recordedBefore) };
  return { move: { ...move, origin: positionAt(token, push.from) }, start: startOfPush(push), joined: push };
}

function retract(plan: Plan, token: MapToken, push: Push): void {
  const [anchor, { momentum }] = [tokenOn(token.scene, push.anchor), token.motion];
  if (anchor?.floats() && momentum) plan.giveMomentum(anchor, addMomentum(anchor.motion.momentum, momentum));
  for (const card of [push.card, push.anchorCard]) if (card) plan.add(token, { kind: "untell", card });
}

/** A push as one straight move, from where it began to here. */
function asOneMove(token: MapToken, { id = "", from, byKeys }: Push, end = token.position): Move {
  return {
    id,
    origin: positionAt(token, from),
    waypoints: [{ ...end, manner: "jump" }],
    method: byKeys ? "keyboard" : "api",
  };
}

const movableAnchors = ({ anchors, mover }: Judgement): Judgement["anchors"] =>
  anchors.filter((each) => each.size && canPushOff(each, mover));

/** Offers the check once a turn, to a climber who needs it. */
function offerGrip(plan: Plan, token: MapToken, turn: Turn): void {
  if (climbsAtFullSpeed(token) || gripOn(token, turn)) return;
  plan.setMotion(token, { grip: { turn } });
  const buttons = token.canRoll(GRIP_TESTS).map((test) => button(token, words(`test.${test}`), "rollGrip", { test }));
  plan.tell(token, [words("climbs", { dc: HANDHOLD_DC })], buttons);
}

export function planGrip(plan: Plan, token: MapToken, turn: Turn, test: string, total: number): void {
  const passed = total >= HANDHOLD_DC;
  plan.setMotion(token, { grip: { turn, passed } });
  plan.tell(token, [
    words(passed ? "gripPassed" : "gripFailed", { test: words(`test.${test}`), total, dc: HANDHOLD_DC }),
  ]);
}

/** Gives an anchor the opposite of a push, and tells its players. */
function recoil(plan: Plan, pusher: MapToken, anchor: MapToken, push: Momentum, card: string): void {
  plan.giveMomentum(anchor, addMomentum(anchor.motion.momentum, push, -1));
  if (!anchor.hasOwnerBeyond(pusher)) return;
  const name = pusher.isHidden ? words("thing.unseen") : verbatim(pusher.name);
  plan.tell(anchor, [words("pushedBy", { pusher: name, name: anchor.name }), describeMotion(anchor)], [], card);
}

function settle(plan: Plan, token: MapToken, move: Move, start: Start, turn: Turn, chosen?: string): void {
  const judged = judge(token, move, start);
  const momentum = addMomentum(null, judged.displacement);
  const spent = { turn, feet: start.spent + judged.cost };
  if (judged.kind !== "push" || !momentum) {
    plan.setMotion(token, { ...AT_REST, spent });
    return judged.kind === "climb" ? offerGrip(plan, token, turn) : undefined;
  }
  const movable = movableAnchors(judged);
  const anchor = movable.find(({ id }) => id === chosen) ?? judged.anchor;
  const other = anchor?.size && tokenOn(token.scene, anchor.id);
  const recoiling = other && other.floats() && !standsFast(other) ? other : undefined;
  const push = {
    ...{ id: plan.id, turn, card: `${plan.id}.card`, before: start.momentum, spentBefore: start.spent },
    from: bodyOf(token, move.origin).at,
    byKeys: move.method === "keyboard",
    ...(recoiling && { anchor: recoiling.place.token, anchorCard: `${plan.id}.anchorCard` }),
  };
  const latest = isLater(turn, token.motion.turn) && { turn };
  plan.setMotion(token, { ...AT_REST, momentum, spent, push, since: plan.context.seconds, ...latest });
  if (recoiling) recoil(plan, token, recoiling, momentum, `${plan.id}.anchorCard`);
  const data = { speed: asFeet(token.scene.measure(momentum)), cost: asFeet(judged.cost) };
  const lines = [anchor ? words("pushes", { ...data, thing: nameThing(token, anchor) }) : words("moves", data)];
  if (judged.needsDash) lines.push(words("dashes"));
  if (recoiling) lines.push(describeMotion(recoiling));
  if (move.waypoints.at(-1)?.manner === "fly" && !token.canFly) lines.push(words("cannotFly"));
  if (judged.fault) lines.push(describeFault(judged.fault, judged.mover));
  const others = movable
    .filter((each) => each !== anchor)
    .map((each) =>
      button(token, words("instead", { thing: nameThing(token, each) }), "pushOff", { anchor: each.id, push: push.id }),
    );
  plan.tell(token, lines, others, push.card);
}

/** Its latest push was off another creature than we took it to be. */
export function planPushOff(plan: Plan, token: MapToken, anchor: string): void {
  const { push } = token.motion;
  if (!push) return;
  const [move, start] = [asOneMove(token, push), startOfPush(push)];
  if (!movableAnchors(judge(token, move, start)).some(({ id }) => id === anchor)) refuse("outOfReach");
  retract(plan, token, push);
  settle(plan, token, move, start, push.turn, anchor);
}

/** A move that a floating token made on its own turn. */
export function planPush(plan: Plan, token: MapToken, step: Move, turn: Turn): void {
  const { move, start, joined } = joinPush(token, step, turn);
  if (joined) retract(plan, token, joined);
  settle(plan, token, move, start, turn, joined?.anchor);
}

/** Any other move is the table arranging tokens, and leaves momentum alone unless it undoes a push. */
export function planPlacement(plan: Plan, token: MapToken, move: Move): void {
  const { push, momentum, spent } = token.motion;
  if (move.method !== "undo" || !push) {
    const since = momentum && plan.context.driftsOutsideCombat && { since: plan.context.seconds };
    // Undo rolls Foundry's own record of the turn back, so the count starts again from that.
    return plan.setMotion(token, {
      drift: undefined,
      push: undefined,
      spent: move.method === "undo" ? undefined : spent,
      ...since,
    });
  }
  retract(plan, token, push);
  const start = startOfPush(push);
  if (isAt(token, push.from, endOf(move)))
    plan.setMotion(token, { ...AT_REST, spent: { turn: push.turn, feet: start.spent }, momentum: push.before });
  // One step of several was undone, and the rest is still a push.
  else if (push.byKeys) settle(plan, token, asOneMove(token, push, endOf(move)), start, push.turn, push.anchor);
  else plan.setMotion(token, { ...AT_REST, momentum });
}
