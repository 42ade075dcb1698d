import * as v from "valibot";
import { messageSchema } from "./message.ts";
import { ABILITIES, type Ability, CONDITIONS } from "./vocabulary.ts";

export const abilityChangesSchema = v.record(v.picklist(ABILITIES), v.optional(v.pipe(v.number(), v.finite())));

export const fieldValuesSchema = v.record(v.string(), v.union([v.number(), v.string()]));

/** The ailment that holds all of a creature's ability damage. */
export const ABILITY_DAMAGE = "abilityDamage";

export const ailmentSchema = v.object({
  /** A creature has at most one ailment of each id. */
  id: v.string(),
  /** Tells this bout from an earlier one of the same id, so that Undo touches only its own. The engine sets it. */
  bout: v.optional(v.string()),
  /** Of a rulebook's ailment, so that old cards still read once the book is gone. Ours are named in `lang/`. */
  name: v.optional(messageSchema),
  level: v.optional(v.number()),
  conditions: v.optional(v.array(v.picklist(CONDITIONS))),
  conditionValues: v.optional(v.record(v.picklist(CONDITIONS), v.optional(v.number()))),
  abilities: v.optional(abilityChangesSchema),
  /** Levels of exhaustion that are given back when it ends. */
  exhaustion: v.optional(v.number()),
  /** Points of nonlethal damage that brought it on. */
  nonlethal: v.optional(v.number()),
  /** Seconds, spent where it heals, until it ends or next fades. Without them it ends on arriving there. */
  left: v.optional(v.number()),
  /** Its `left` runs down wherever the creature is, and then it ends whole. */
  timed: v.optional(v.boolean()),
  /** The seconds that each level takes to end, where they were rolled. */
  fadesEvery: v.optional(v.number()),
  /** The saves passed towards easing it, by hazard id. */
  passes: v.optional(v.record(v.string(), v.number())),
  /** The numbers and dice that were set for its book in the place where it was caught. */
  fields: v.optional(fieldValuesSchema),
  /** Of a Survival check's help. */
  bonus: v.optional(v.number()),
  /** Whether a long stay was last spent in zero gravity, which is slower to recover from than low. */
  weightless: v.optional(v.boolean()),
});

/** Something lasting that a place has done to a creature. It travels with the creature until it recovers. */
export type Ailment = v.InferOutput<typeof ailmentSchema>;

export type AbilityChanges = v.InferOutput<typeof abilityChangesSchema>;

export function findAilment(afflictions: Ailment[] | undefined, id: string): Ailment | undefined {
  return afflictions?.find((ailment) => ailment.id === id);
}

/** A change for each score, leaving out those of 0. */
export function mapAbilities(change: (ability: Ability) => number): AbilityChanges {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, change(ability)]).filter(([, amount]) => amount));
}
