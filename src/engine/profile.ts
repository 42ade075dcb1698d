import * as v from "valibot";
import { abilityChangesSchema } from "../core/ailment.ts";
import { type Creature, exemptionSchema, powerSchema, traitSchema } from "../core/creature.ts";
import { entryOf } from "../core/plain-data.ts";
import { type AbilityCheck, SHEET_ROLLS, type SheetRoll } from "../core/rolls.ts";
import { type Ability, ARMORS, HAZARD_KINDS, POSTURES, SIZES, type Trait, TRAITS } from "../core/vocabulary.ts";

const finite = v.pipe(v.number(), v.finite());

const RENAMED = { constitution: "save", acrobatics: "agility" } as const;

type BonusField =
  `${Exclude<SheetRoll, AbilityCheck | keyof typeof RENAMED> | `${Ability}Check` | "save" | "agility"}Bonus`;

/** The field of a profile that holds the bonus typed for a roll: `saveBonus`, `stealthBonus`, `strCheckBonus`. */
export const bonusField = (roll: SheetRoll): BonusField =>
  `${entryOf(RENAMED, roll) ?? roll.replace(".check", "Check")}Bonus` as BonusField;

export const profileSchema = v.partial(
  v.strictObject({
    /** True or false overrules the guess; a trait that is left out follows it. */
    traits: v.record(traitSchema, v.optional(v.boolean())),
    exempt: v.array(exemptionSchema),
    sheltered: v.boolean(),
    /** Neither drifts nor falls. */
    ignoresPhysics: v.boolean(),
    posture: v.picklist(POSTURES),
    size: v.picklist(SIZES),
    armor: v.picklist(ARMORS),
    scores: abilityChangesSchema,
    power: powerSchema,
    /** Typed by hand, for a sheet that does not say. */
    ...v.entriesFromList(SHEET_ROLLS.map(bonusField), finite),
  }),
);

/** What people have said about a creature. It overrules what was read from the sheet. */
export type Profile = v.InferOutput<typeof profileSchema>;

export function withProfile(creature: Creature, profile: Profile): Creature {
  const { traits, exempt, posture, size, armor, scores, power } = profile;
  const named = new Set([...TRAITS, ...(creature.traits ?? []), ...(Object.keys(traits ?? {}) as Trait[])]);
  return {
    ...creature,
    traits: [...named].filter((trait) => traits?.[trait] ?? creature.traits?.includes(trait)),
    ...(exempt && { exempt: [...new Set([...exempt, ...(creature.exempt ?? [])])] }),
    ...(posture && { posture }),
    ...(size && { size }),
    ...(armor && { armor }),
    ...(scores && { scores: { ...creature.scores, ...scores } }),
    ...(power && { power: { ...creature.power, ...power } }),
  };
}

/** Its exemptions with one turned on or off: our own kinds first, and then those of rulebooks. */
export function withExemption({ exempt = [] }: Profile, changed: string, isOn: boolean): string[] {
  return [...new Set([...HAZARD_KINDS, ...exempt, changed])].filter((id) =>
    id === changed ? isOn : exempt.includes(id),
  );
}
