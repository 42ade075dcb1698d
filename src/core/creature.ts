import * as v from "valibot";
import { abilityChangesSchema, ailmentSchema } from "./ailment.ts";
import { BOOK_ID, isBookName } from "./names.ts";
import {
  type Ability,
  ARMORS,
  ATTRIBUTES,
  DEGREES,
  NATIVE,
  POSTURES,
  SIZES,
  type Trait,
  TRAITS,
} from "./vocabulary.ts";
import { PROVISIONS } from "./travel.ts";

const count = v.pipe(v.number(), v.finite(), v.minValue(0));

export const traitSchema = v.custom<Trait>(
  (input) => v.is(v.picklist([...TRAITS, ...PROVISIONS]), input) || (typeof input === "string" && isBookName(input)),
  "Expected one of our traits, or a rulebook's such as reactor.shielded",
);

/** `gravity`, `air`, `temperature`, or a rulebook's id. */
export const exemptionSchema = v.pipe(v.string(), v.regex(BOOK_ID));

export const powerSchema = v.partial(
  v.object({
    level: count,
    baseTier: count,
    tier: count,
    force: count,
    magic: count,
    transformations: v.array(v.object({ requirement: count, surpass: v.optional(count), scaling: v.optional(count) })),
    fullPower: v.boolean(),
    exceed: v.boolean(),
    weights: v.picklist([0, 1, 2, 3]),
    adaptation: v.picklist([0, ...DEGREES]),
    naturalGravity: v.boolean(),
    /** By degree, the Attribute that its Adaptation's point raises. */
    points: v.record(v.string(), v.optional(v.picklist(ATTRIBUTES))),
  }),
);
export type Power = v.InferOutput<typeof powerSchema>;

export const creatureSchema = v.partial(
  v.object({
    /** One of `CREATURE_TYPES`, unless its game has a type that is like none of them. */
    type: v.string(),
    size: v.picklist(SIZES),
    armor: v.picklist(ARMORS),
    posture: v.picklist(POSTURES),
    resistances: v.array(v.string()),
    immunities: v.array(v.string()),
    conditionImmunities: v.array(v.string()),
    traits: v.array(traitSchema),
    exempt: v.array(exemptionSchema),
    /** Out of the weather and the air, though not the gravity. */
    sheltered: v.boolean(),
    power: powerSchema,
    /** The nonlethal damage that it has taken. The engine fills it in, for what ends once that is healed. */
    nonlethal: count,
    /** Its levels of exhaustion. The engine fills them in. */
    exhaustion: count,
    /** An effect or an ailment keeps it from breathing. The registry fills it in. */
    unbreathable: v.boolean(),
    /** Scores without this module's effects. Left out, all are 10; given, a missing one is a score it does not have. */
    scores: abilityChangesSchema,
    /** Whether it has a fly speed of its own, whatever stops it from flying just now. */
    flies: v.boolean(),
    /** Whether it is aloft just now. */
    flying: v.boolean(),
    /** Part of that speed comes from wings, though it also has thrust. */
    winged: v.boolean(),
    /** Whether it has a swim speed. */
    swims: v.boolean(),
    /** How long it can hold its breath, where its sheet gives a time of its own. */
    breathSeconds: count,
    /** Its `coldGear` is magic, and so is no heavy clothing in heat. */
    warmedByMagic: v.boolean(),
    afflictions: v.array(ailmentSchema),
  }),
);

/** What the rules need to know of a creature. By default it is a medium humanoid, unarmoured and standing. */
export type Creature = v.InferOutput<typeof creatureSchema>;

/** A native is exempt from every rulebook, those added later too. */
export function isNative({ exempt }: Pick<Creature, "exempt">): boolean {
  return !!exempt && NATIVE.every((kind) => exempt.includes(kind));
}

export const typeOf = ({ type = "humanoid" }: Creature): string => type;

/** Undefined for a score that it does not have, such as an undead's Constitution in d20. */
export const scoreOf = ({ scores }: Creature, ability: Ability): number | undefined => (scores ? scores[ability] : 10);

/** A score that it does not have gives no modifier. */
export const modifierOf = (creature: Creature, ability: Ability): number =>
  Math.floor((scoreOf(creature, ability) ?? 10) / 2) - 5;
