import * as v from "valibot";
import { messageSchema } from "./message.ts";
import { damageSchema, outcomeSchema } from "./outcome.ts";
import { D20_ROLLS } from "./rolls.ts";
import { amountSchema } from "./values.ts";

export type { Outcome } from "./outcome.ts";

const saveSchema = v.object({
  /** `agility` is Acrobatics or Athletics, as the roller prefers. The two checks take nothing from the sheet:
   * `gravityCheck` is a d10, and `constitutionCheck` a d20. */
  roll: v.picklist([...D20_ROLLS, "agility", "gravityCheck", "constitutionCheck"]),
  /** Others that the roller may choose instead. */
  otherRolls: v.optional(v.array(v.picklist(D20_ROLLS))),
  /** The first DC. It moves by `dcStep` after each check. */
  dc: v.number(),
  dcStep: v.number(),
  /** Missing or beating the DC by this much is critical, in any game system. */
  criticalMargin: v.optional(v.number()),
  survivalHelps: v.optional(v.boolean()),
  /** Beyond the sheet's own. */
  bonus: v.number(),
  mode: v.picklist(["normal", "advantage", "disadvantage", "pass", "fail"]),
  /** One for each part of the bonus and the mode, with its amount in its words. */
  reasons: v.array(messageSchema),
});
export type Save = v.InferOutput<typeof saveSchema>;

/**
 * `period`: at the end of each period, or just once if that is 0. `turn` and `turnEnd`: at the start or end of its turn
 * in combat, else each period. `round`: as each round of combat begins, and never outside combat. `enter`: on coming
 * into it. `move`: for each `everyFeet` moved in it. `rest`: as a long rest ends. `manual`: at a button.
 */
export const TRIGGERS = ["period", "turn", "turnEnd", "round", "enter", "move", "rest", "manual"] as const;
export type Trigger = (typeof TRIGGERS)[number];

const plainHazardSchema = v.object({
  id: v.string(),
  /** Of a rulebook's hazard, so that old cards still read once the book is gone. Ours are named in `lang/`. */
  name: v.optional(messageSchema),
  /** `event` is for what no place holds, such as a fall. A hazard with a list runs at most once in a turn. */
  trigger: v.union([v.picklist([...TRIGGERS, "event"]), v.array(v.picklist(TRIGGERS))]),
  periodSeconds: v.number(),
  /** Time in the hazard before its first period begins. */
  onsetSeconds: v.optional(v.number()),
  /** The onset is rolled for each creature. `onsetSeconds` is then the most that it can be. */
  onsetDice: v.optional(amountSchema),
  everyFeet: v.optional(v.number()),
  /** The ids of the ailments that it follows from, wherever the creature goes. */
  while: v.optional(v.array(v.string())),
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

export function hasTrigger({ trigger }: { trigger?: string | string[] }, ...wanted: Trigger[]): boolean {
  return wanted.some((each) => (Array.isArray(trigger) ? trigger.includes(each) : (trigger ?? "period") === each));
}

/** Whether time, turns or rounds bring its checks. */
export const isTimed = (hazard: { trigger?: string | string[] }): boolean =>
  hasTrigger(hazard, "period", "turn", "turnEnd", "round");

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
