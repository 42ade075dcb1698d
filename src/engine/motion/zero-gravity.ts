import type { Anchor } from "../../core/momentum.ts";
import { SIZES, type Size } from "../../core/vocabulary.ts";

export const HANDHOLD_DC = 13;
/** A push moves a creature half as far as the movement it spends. */
export const PUSH_COST = 2;
/** How far off the floor a token marked Adrift is taken to be. */
export const ADRIFT_FEET = 10;
/** How hard a breach pulls, unless the GM says otherwise. */
export const BREACH_FEET = 30;
const HALF_SPEED_COST = 2;
const DASH_FACTOR = 2;

/** What keeps a creature on a surface. */
export type Footing = "suit" | "boots";

export interface Mover {
  size: Size;
  /** Feet a round that it is already drifting. */
  drifting: number;
  /** Its speed on its sheet. Left out if the sheet does not say, and then a push has no limit. */
  speed?: number;
  /** Feet of movement that it has spent this turn. */
  spent: number;
  /** Whether it can fly here. */
  thrust: boolean;
  footing?: Footing;
  climbsAtFullSpeed: boolean;
}

export interface WeightlessMove {
  /** A jump is always a push, even where the creature could have walked or climbed. */
  manner: "fly" | "jump" | "other";
  feet: number;
  straight: boolean;
  /** In reach where it began, the likeliest first. */
  anchors: Anchor[];
  alongSurface: boolean;
  alongHandholds: boolean;
}

export type PushFault = "noAnchor" | "tooSmall" | "tooFar" | "tooSlow" | "bent";

/** `costPerFoot` is the movement that each foot of the move spends. */
export type MoveKind = { costPerFoot: number } & (
  | { kind: "thrust" | "climb" | Footing }
  | { kind: "push"; anchor: Anchor | undefined; fault: PushFault | undefined; needsDash: boolean }
);

/** Anything fixed will do. A creature may be one size smaller, but must be larger to change a drifter's course. */
export function canPushOff({ size }: Anchor, mover: Pick<Mover, "size" | "drifting">): boolean {
  return !size || SIZES.indexOf(size) - SIZES.indexOf(mover.size) >= (mover.drifting ? 1 : -1);
}

/** A drifter can latch on to whatever it could have pushed off from rest. */
export function canGrab(anchor: Anchor, size: Size): boolean {
  return canPushOff(anchor, { size, drifting: 0 });
}

/** Feet of movement left this turn, without a Dash and with one. */
export function movementLeft({ speed = Infinity, spent }: Pick<Mover, "speed" | "spent">): {
  left: number;
  withDash: number;
} {
  return { left: Math.max(0, speed - spent), withDash: Math.max(0, speed * DASH_FACTOR - spent) };
}

/** What a move in zero gravity amounts to. Only a push leaves momentum. */
export function judgeMove(mover: Mover, move: WeightlessMove): MoveKind {
  const anchor = move.anchors.find((each) => canPushOff(each, mover));
  if (mover.thrust && (move.manner === "fly" || !anchor)) return { kind: "thrust", costPerFoot: 1 };
  if (move.manner !== "jump") {
    const footing = move.alongSurface && mover.footing;
    if (footing === "suit") return { kind: "suit", costPerFoot: 1 };
    if (move.alongHandholds) return { kind: "climb", costPerFoot: mover.climbsAtFullSpeed ? 1 : HALF_SPEED_COST };
    if (footing === "boots") return { kind: "boots", costPerFoot: HALF_SPEED_COST };
  }
  const cost = move.feet * PUSH_COST;
  const { left, withDash } = movementLeft(mover);
  let fault: PushFault | undefined;
  if (!anchor) fault = move.anchors.length ? "tooSmall" : "noAnchor";
  else if (cost > withDash) fault = "tooFar";
  else if (cost < mover.drifting) fault = "tooSlow";
  else if (!move.straight) fault = "bent";
  return { kind: "push", costPerFoot: PUSH_COST, anchor, fault, needsDash: cost > left && cost <= withDash };
}
