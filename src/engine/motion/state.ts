import * as v from "valibot";
import { momentumSchema } from "../../core/momentum.ts";
import { LONGEST_JUMP_ROUNDS } from "../time/timeline.ts";

export const vector = v.object({ x: v.number(), y: v.number(), z: v.number() });
const momentum = v.nullable(momentumSchema);
export const turn = v.object({ combat: v.string(), round: v.number() });

/** A token has one turn in each round of a combat. */
export type Turn = v.InferOutput<typeof turn>;

export const driftSchema = v.object({
  id: v.string(),
  from: vector,
  to: vector,
  offset: vector,
  momentum: momentumSchema,
  hit: v.optional(
    v.object({ kind: v.picklist(["floor", "ceiling", "wall", "token", "edge", "breach"]), id: v.optional(v.string()) }),
  ),
  canHold: v.boolean(),
  /** How many rounds of world time it stands for, outside a combat. */
  rounds: v.optional(v.number()),
});

export const motionSchema = v.object({
  /** The token's uuid. A copy of the token, or one made from it as a prototype, sees that this is not its own. */
  owner: v.optional(v.string()),
  momentum,
  adrift: v.optional(v.boolean()),
  /** The latest turn on which it has drifted, or had begun before it gained its momentum. */
  turn: v.optional(turn),
  /** The time on the module's clock from which it is owed drift outside a combat. */
  since: v.optional(v.number()),
  /** Feet of movement that it has spent on its latest turn. */
  spent: v.optional(v.object({ turn, feet: v.number() })),
  /** Its last move, if that was a drift. */
  drift: v.optional(driftSchema),
  /** Its last move, if that was a push. Arrow keys add to it, and undoing the move takes it back. */
  push: v.optional(
    v.object({
      id: v.optional(v.string()),
      turn,
      from: vector,
      before: momentum,
      spentBefore: v.optional(v.number()),
      byKeys: v.boolean(),
      /** The token that recoiled. */
      anchor: v.optional(v.string()),
      card: v.optional(v.string()),
      /** The card that told the owners of that token. */
      anchorCard: v.optional(v.string()),
    }),
  ),
  /** How it did on the check to climb along handholds, which holds for one turn. */
  grip: v.optional(v.object({ turn, passed: v.optional(v.boolean()) })),
  /** What held it up has gone. `offered` is whether the GM has a card to drop it with. */
  unsupported: v.optional(v.object({ lost: v.picklist(["weightless", "flight"]), offered: v.boolean() })),
  /** The breach that its momentum is taking it to. With `lostGrip`, it cannot stop before its next drift. */
  pulledTo: v.optional(v.object({ x: v.number(), y: v.number(), lostGrip: v.boolean() })),
});
export type Motion = v.InferOutput<typeof motionSchema>;

export type Drifted = v.InferOutput<typeof driftSchema>;

export function isSameTurn(a: Turn | undefined, b: Turn | undefined): boolean {
  return !!a && a.combat === b?.combat && a.round === b.round;
}

/** False for a turn that is played again after the combat was stepped back. A turn far ahead is from another count. */
export function isLater(turn: Turn, last: Turn | undefined): boolean {
  return turn.combat !== last?.combat || turn.round > last.round || last.round - turn.round >= LONGEST_JUMP_ROUNDS;
}
