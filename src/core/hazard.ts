import * as v from "valibot";
import { abilityChangesSchema } from "./ailment.ts";
import { messageSchema } from "./message.ts";
import { SAVES, STATUSES } from "./vocabulary.ts";

const saveSchema = v.object({
  /** `agility` is Acrobatics or Athletics, as the roller prefers. The two checks take nothing from the sheet:
   * `gravityCheck` is a d10, and `constitutionCheck` a d20. */
  roll: v.picklist([...Object.values(SAVES), "agility", "gravityCheck", "constitutionCheck"]),
  /** The first DC. It moves by `dcStep` after each check. */
  dc: v.number(),
  dcStep: v.number(),
  /** Beyond the sheet's own. */
  bonus: v.number(),
  mode: v.picklist(["normal", "advantage", "disadvantage", "pass", "fail"]),
  /** One for each part of the bonus and the mode, with its amount in its words. */
  reasons: v.array(messageSchema),
});
export type Save = v.InferOutput<typeof saveSchema>;

/** Whether its `bonus` is all that is added to the die. */
export function isBareRoll(roll: Save["roll"]): roll is "gravityCheck" | "constitutionCheck" {
  return roll === "gravityCheck" || roll === "constitutionCheck";
}

const damageSchema = v.object({ formula: v.string(), type: v.string() });

const outcomeSchema = v.variant("kind", [
  v.object({
    kind: v.literal("damage"),
    ...damageSchema.entries,
    /** Multiplies the total, which is then rounded down. */
    scale: v.optional(v.number()),
    /** Straight off hit points, past resistances and temporary hit points. */
    direct: v.optional(v.boolean()),
    proneIfHurt: v.optional(v.boolean()),
    /** Where the game system counts such damage, and until it knocks the creature out. */
    nonlethal: v.optional(v.boolean()),
    /** The ailment that nonlethal damage brings on, with fatigue. The points taken go to `afflict`. */
    afflicts: v.optional(v.string()),
    /** The second check deals twice the dice, the third three times, and so on. */
    grows: v.optional(v.boolean()),
  }),
  /** With `onlyFirst` it is fatigue: nothing to one who has a level already. */
  v.object({ kind: v.literal("exhaustion"), onlyFirst: v.optional(v.boolean()) }),
  v.object({ kind: v.literal("prone") }),
  v.object({ kind: v.literal("status"), status: v.picklist(STATUSES) }),
  /** A line on the card, for the table to act on. */
  v.object({ kind: v.literal("note"), text: v.string() }),
  /** With `dying` it goes on to −1, where the game system counts below 0. */
  v.object({ kind: v.literal("dropToZero"), dying: v.optional(v.boolean()) }),
  v.object({ kind: v.literal("death") }),
  /** Starts or worsens an ailment. `formulas` are rolled, and their totals go to `afflict`. */
  v.object({
    kind: v.literal("afflict"),
    id: v.string(),
    name: v.optional(messageSchema),
    formulas: v.optional(v.array(v.string())),
    abilities: v.optional(abilityChangesSchema),
    /** It brings a first level of exhaustion, which ends with it. */
    fatigues: v.optional(v.boolean()),
  }),
  /** Calls at once for the hazard of this id among the hazard's `followUps`. */
  v.object({ kind: v.literal("followUp"), id: v.string() }),
  /** A button on the card, for something that the rules leave to a person. */
  v.object({ kind: v.literal("offer"), offer: v.picklist(["death", "extraAction"]) }),
]);
export type Outcome = v.InferOutput<typeof outcomeSchema>;

const plainHazardSchema = v.object({
  id: v.string(),
  /** Of a rulebook's hazard, so that old cards still read once the book is gone. Ours are named in `lang/`. */
  name: v.optional(messageSchema),
  /**
   * `period`: at the end of each period, or once at once if that is 0. `turn`: at the start of its turn in combat, else
   * each period. `round`: as each round of combat begins, and never outside combat. `enter`: once for each stay.
   * `event`: when something happens.
   */
  trigger: v.picklist(["period", "turn", "round", "enter", "event"]),
  periodSeconds: v.number(),
  /** Time in the hazard before its first period begins. */
  onsetSeconds: v.optional(v.number()),
  /** How long it must be clear before its clock and DC reset. One period, if left out. */
  resetSeconds: v.optional(v.number()),
  /** In combat the creature has every turn of the period to act, and the check comes at the start of the next. */
  afterLastTurn: v.optional(v.boolean()),
  /** A long skip goes on with it after the creature has dropped to 0 hit points, as with lack of air. */
  continuesWhenDown: v.optional(v.boolean()),
  save: v.optional(saveSchema),
  /** The damage among `onFail`, for readers who want only that. */
  damage: v.optional(damageSchema),
  /** Why it applies: "Below −25 °F". */
  cause: messageSchema,
  onPass: v.array(outcomeSchema),
  /** With no save, these always happen. */
  onFail: v.array(outcomeSchema),
  /** Used in their place, where the game has degrees of success. */
  onCriticalPass: v.optional(v.array(outcomeSchema)),
  onCriticalFail: v.optional(v.array(outcomeSchema)),
});

export const hazardSchema = v.object({
  ...plainHazardSchema.entries,
  followUps: v.optional(v.array(plainHazardSchema)),
});

/** A hazard is data: a trigger, perhaps a roll, and what follows from passing or failing it. */
export type Hazard = v.InferOutput<typeof hazardSchema>;
export type HazardId = Hazard["id"];

/** Fills in what follows from the rest. */
export function defineHazard(
  parts: Omit<Hazard, "trigger" | "onPass" | "damage"> & Partial<Pick<Hazard, "trigger" | "onPass">>,
): Hazard {
  const hit = parts.onFail.find((outcome) => outcome.kind === "damage");
  return { trigger: "period", onPass: [], ...parts, ...(hit && { damage: { formula: hit.formula, type: hit.type } }) };
}

export function constitutionSave(dc: number, dcStep: number, rest: Partial<Save> = {}): Save {
  return { roll: "constitution", dc, dcStep, bonus: 0, mode: "normal", reasons: [], ...rest };
}
