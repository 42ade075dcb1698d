import { describeFault, judge } from "../../engine/motion/judge.ts";
import { isOurs, type Manner, type Move, type Waypoint } from "../../engine/motion/move.ts";
import { joinPush, turnOfPush } from "../../engine/motion/pushes.ts";
import type { Position } from "../../engine/record.ts";
import { creaturesOf } from "../creatures/identity.ts";
import { listen } from "../hooks/listen.ts";
import { notify } from "../problems.ts";
import { events, runner } from "../runtime.ts";
import { feetPerGridUnit } from "../storage/grid-scale.ts";
import { hasEnvironment, mayChangeAlong } from "../storage/places.ts";
import { setting } from "../storage/settings.ts";
import { t } from "../text.ts";
import { DRIFT_ACTION, PUT_BACK_ACTION } from "./move-token.ts";
import { viewOf } from "./scene-view.ts";

type FoundryMove = TokenDocument.MovementOperation;
type FoundryWaypoint = Position & { action: string; intermediate?: boolean };

/** Any other action is a way of moving on foot, whatever the game system calls it. */
const MANNERS: Record<string, Manner> = {
  ...{ jump: "jump", fly: "fly", climb: "supported", swim: "supported", burrow: "supported" },
  [DRIFT_ACTION]: "forced",
  [PUT_BACK_ACTION]: "putBack",
};

export const mannerOf = (action: string): Manner =>
  MANNERS[action] ?? (CONFIG.Token.movement.actions[action]?.teleport ? "teleport" : "foot");

const waypointFrom = ({ x, y, elevation, level, action }: FoundryWaypoint): Waypoint => ({
  x,
  y,
  elevation,
  level,
  manner: mannerOf(action),
});

const corners = (waypoints: FoundryWaypoint[]): Waypoint[] =>
  waypoints.filter(({ intermediate }) => !intermediate).map(waypointFrom);

/** The feet of movement that Foundry has recorded this turn, leaving out the move of this id. */
export function recordedMovement(token: TokenDocument, except?: string): number {
  const costs = token.movementHistory.filter(({ movementId, cost }) => movementId !== except && Number.isFinite(cost));
  return costs.reduce((sum, { cost }) => sum + cost, 0) * feetPerGridUnit(token.parent as Scene);
}

/** On a player's own client, before the move is made. */
function allowMove(document: TokenDocument, { id, chain, origin, passed, pending, method }: FoundryMove): boolean {
  const isRefusing = setting("refuseIllegalPushes");
  if (game.user.isGM || chain.length || setting("paused") || (game.users.activeGM && !isRefusing)) return true;
  const waypoints = corners([...passed.waypoints, ...pending.waypoints]);
  const step = { id, origin, method, waypoints, recordedBefore: recordedMovement(document) };
  const token = viewOf(document);
  const turn = turnOfPush(token, step);
  if (!turn) return true;
  const { move, start } = joinPush(token, step, turn);
  const judged = judge(token, move, start);
  if (judged.kind !== "push") return true;
  if (!isRefusing || !judged.fault) {
    if (!game.users.activeGM) notify("warn", t("HOSTILE.motion.noGm"));
    return true;
  }
  notify("warn", t("HOSTILE.motion.refused.move", { reason: describeFault(judged.fault, judged.mover) }));
  return false;
}

function crossed(token: TokenDocument, move: Move, { chain, origin, passed }: FoundryMove, user: User): void {
  const waypoints = passed.waypoints.map(waypointFrom);
  const creatures = creaturesOf(token);
  const ailing = creatures.some((id) => runner().records.mightMatch(id, ({ afflictions }) => afflictions.length));
  if (!ailing && !mayChangeAlong(token, [origin, ...waypoints])) return;
  const isPutBack = waypoints.some(({ manner }) => manner === "putBack");
  const isArranged =
    isPutBack || move.method === "undo" || move.method === "paste" || (user.isGM && game.paused && !isOurs(move));
  const manner = isArranged ? "arranged" : isOurs(move) ? "forced" : "own";
  const leg = {
    ...move,
    id: `${move.id}.leg${chain.length}`,
    origin,
    waypoints,
    manner,
    isFirst: !chain.length,
  } as const;
  if (game.user.isGM) runner().movement.crossed(token.uuid, creatures, leg);
  for (const id of creatures) events().creatureChanged(id);
}

/** Call it after the hook that notes where creatures have arrived. */
export function followMoves(): void {
  /** Foundry cuts one drag into several updates, at the borders of Regions for instance. */
  const underWay = new WeakMap<TokenDocument, Move>();

  function finishMove(token: TokenDocument): void {
    const move = underWay.get(token);
    underWay.delete(token);
    if (move && game.user.isGM) runner().movement.moved(token.uuid, move);
  }

  listen("preMoveToken", allowMove);
  listen("stopToken", finishMove);
  listen("moveToken", (token, movement, _operation, user) => {
    const { id, chain, origin, passed, pending, method } = movement;
    if (!token.parent || !(hasEnvironment(token.parent) || runner().tracker.tracks.size)) return;
    if (!chain.length) finishMove(token);
    const move: Move = underWay.get(token) ?? {
      id,
      origin,
      method,
      waypoints: [],
      recordedBefore: recordedMovement(token, id),
    };
    move.waypoints.push(...corners(passed.waypoints));
    move.id = runner().movement.idFor(token.uuid, move);
    if (hasEnvironment(token.parent)) underWay.set(token, move);
    if (runner().roster.isPlayedOn(token.parent.id ?? "")) crossed(token, move, movement, user);
    if (!pending.waypoints.length) finishMove(token);
  });
}
