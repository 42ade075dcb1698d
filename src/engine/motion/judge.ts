import { asFeet, type Message } from "../../core/message.ts";
import type { Anchor, Momentum } from "../../core/momentum.ts";
import { anchorsOf, touchable } from "./abilities.ts";
import { isStraight, surfacesAlong } from "./anchors.ts";
import { between } from "./geometry.ts";
import type { Move } from "./move.ts";
import { words } from "./plan.ts";
import { bodyOf, feetBetween, inFeet, spaceOf } from "./positions.ts";
import { isSameTurn, type Motion, type Turn } from "./state.ts";
import type { MapToken } from "./token.ts";
import { ownTurn } from "./turns.ts";
import { judgeMove, type MoveKind, movementLeft, type Mover, type PushFault } from "./zero-gravity.ts";

/** How a token stood as its move began. */
export interface Start {
  momentum: Momentum | null;
  /** Feet of movement spent so far this turn. */
  spent: number;
}

export type Judgement = MoveKind & {
  mover: Mover;
  anchors: Anchor[];
  displacement: Momentum;
  /** Feet of movement that the move spends. */
  cost: number;
};

/** We count for ourselves from its first move in zero gravity, since a game system may turn Foundry's record off. */
export function startOf({ motion: { momentum, spent } }: MapToken, turn: Turn, recorded = 0): Start {
  return { momentum, spent: spent && isSameTurn(spent.turn, turn) ? spent.feet : recorded };
}

export const speedOf = (token: MapToken): number | undefined => (token.isCreature ? token.mobility?.speed : undefined);

export const gripOn = ({ motion: { grip } }: MapToken, turn: Turn | undefined): Motion["grip"] =>
  isSameTurn(grip?.turn, turn) ? grip : undefined;

export function climbsAtFullSpeed(token: MapToken): boolean {
  return !!(token.mobility?.climb || token.mobility?.ignoresDifficultTerrain || gripOn(token, ownTurn(token))?.passed);
}

export function judge(
  token: MapToken,
  { origin, waypoints }: Pick<Move, "origin" | "waypoints">,
  { momentum, spent }: Start = { momentum: null, spent: 0 },
): Judgement {
  const { scene, size, footing } = token;
  const space = spaceOf(token, origin);
  const { at, radius } = bodyOf(token, origin);
  const path = waypoints.map((waypoint) => bodyOf(token, waypoint).at);
  const end = path.at(-1) ?? at;
  const displacement = inFeet(scene, between(at, end));
  const anchors = anchorsOf(token, origin, displacement);
  const mover = {
    ...{ size, footing, spent },
    drifting: scene.measure(momentum),
    speed: speedOf(token),
    thrust: token.canFly,
    climbsAtFullSpeed: climbsAtFullSpeed(token),
  };
  const hugs = (wanted: (surface: Anchor) => boolean): boolean =>
    surfacesAlong(space, radius, [at, ...path]).every((near) => touchable(token, near).some(wanted));
  const manner = waypoints.at(-1)?.manner;
  const feet = scene.measure(displacement);
  const judged = judgeMove(mover, {
    manner: manner === "fly" || manner === "jump" ? manner : "other",
    feet,
    straight: isStraight(at, end, path, space.cell * 0.7),
    anchors,
    alongSurface: !!footing && hugs(() => true),
    alongHandholds: !!token.environmentAt().handholds && hugs(({ kind }) => kind === "wall"),
  });
  const legs = path.map((to, index) => feetBetween(scene, path[index - 1] ?? at, to));
  const travelled = judged.kind === "push" ? feet : legs.reduce((sum, leg) => sum + leg, 0);
  return { ...judged, mover, anchors, displacement, cost: travelled * judged.costPerFoot };
}

export function describeFault(fault: PushFault, mover: Mover): Message {
  const left = fault === "tooFar" && { left: asFeet(movementLeft(mover).withDash) };
  return words(`fault.${fault}`, { speed: asFeet(mover.drifting), ...left });
}

/** How the token is moving now: "10 ft a round to the east". */
export function describeMotion({ name, scene, motion: { momentum } }: MapToken): Message {
  if (!momentum) return words("nowAtRest", { name });
  const { x, y, z } = momentum;
  const ways = [
    ...(x || y ? [words(`toward.${headingOf(momentum)}`)] : []),
    ...(z ? [words(`toward.${z > 0 ? "up" : "down"}`)] : []),
  ];
  return words("nowDrifts", { name, course: words("course", { speed: asFeet(scene.measure(momentum)), ways }) });
}

/** Eighths of a turn, clockwise from the top of the map. */
export const headingOf = ({ x, y }: Momentum): number => (Math.round(Math.atan2(x, -y) / (Math.PI / 4)) + 8) % 8;
