import type { ProvisionKind } from "./travel.ts";

export const HAZARD_KINDS = ["gravity", "air", "temperature"] as const;
export type HazardKind = (typeof HAZARD_KINDS)[number];

/** The `exempt` of a creature that no rulebook touches. */
export const NATIVE = [...HAZARD_KINDS];

export const GRAVITY_RULES = ["bands", "increments", "degrees"] as const;
export type GravityRules = (typeof GRAVITY_RULES)[number];

export const ATMOSPHERES = ["normal", "thin", "severelyThin", "thick", "severelyThick", "toxic", "vacuum"] as const;

/** Whose rules for heat, cold, air and water a place follows. The first is the default. */
export const CLIMATE_RULES = ["sw5e", "srd", "d20", "pf2e"] as const;
export type ClimateRules = (typeof CLIMATE_RULES)[number];

export const IMMERSIONS = ["none", "swimming", "submerged"] as const;

export const AFFECTS = ["encountered", "everyone", "party"] as const;

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

/** The save of each ability. Each game system maps them to its own. */
export const SAVES = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  int: "intelligence",
  wis: "wisdom",
  cha: "charisma",
} as const;
export type AbilitySave = (typeof SAVES)[Ability];

export const SIZES = [
  "fine",
  "diminutive",
  "tiny",
  "small",
  "medium",
  "large",
  "huge",
  "gargantuan",
  "colossal",
] as const;
export type Size = (typeof SIZES)[number];

export const ARMORS = ["none", "light", "medium", "heavy"] as const;
export type Armor = (typeof ARMORS)[number];

export const POSTURES = ["standing", "seated", "lying", "supported"] as const;

export const TRAITS = [
  "highGravityNative",
  "lowGravityNative",
  "thinAirAcclimated",
  "thickAirAcclimated",
  "heatAdapted",
  "coldAdapted",
  "heavyClothing",
  "coldGear",
  "ownAir",
  "breathless",
  "enviroSuit",
  "thrustFlight",
  "waterBreathing",
  "magBoots",
] as const;
/** One of ours, or a rulebook's own behind its id: `reactor.shielded`. Only an item can be food or drink. */
export type Trait = (typeof TRAITS)[number] | ProvisionKind | `${string}.${string}`;

export const POISON_CONDITIONS = [
  "poisoned",
  "weakened",
  "blinded",
  "unconscious",
  "incapacitated",
  "suffocating",
  "offBalance",
] as const;

/** In Pathfinder 2e these have a value, as in "drained 2". One that is given none has 1. */
export const VALUED_CONDITIONS = [
  ...(["clumsy", "doomed", "drained", "dying", "enfeebled", "frightened"] as const),
  ...(["sickened", "slowed", "stunned", "stupefied", "wounded"] as const),
] as const;

/**
 * What a creature can be marked with: ours, and those of dnd5e, Pathfinder 2e and d20 by their own names. A game system
 * that lacks one takes its nearest, or else shows a marked effect of that name. Exhaustion is counted apart.
 */
export const CONDITIONS = [
  ...POISON_CONDITIONS,
  ...VALUED_CONDITIONS,
  // dnd5e
  ...(["bleeding", "burning", "charmed", "cursed", "deafened", "dehydration", "diseased", "falling"] as const),
  ...(["grappled", "invisible", "malnutrition", "paralyzed", "petrified", "prone", "restrained"] as const),
  ...(["silenced", "suffocation", "surprised", "transformed"] as const),
  // Pathfinder 2e
  ...(["concealed", "confused", "controlled", "dazzled", "encumbered", "fascinated", "fatigued", "fleeing"] as const),
  ...(["grabbed", "hidden", "immobilized", "offGuard", "quickened", "undetected", "unnoticed"] as const),
  // d20
  ...(["blownAway", "checked", "cowering", "dazed", "disabled", "energyDrained", "entangled", "exhausted"] as const),
  ...(["flatFooted", "helpless", "incorporeal", "knockedDown", "nauseated", "offKilter", "panicked"] as const),
  ...(["pinned", "shaken", "stable", "staggered", "turned"] as const),
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** A status is a condition that a hazard leaves for the table to take off again. */
export const STATUSES = CONDITIONS;
export type Status = Condition;

/** Those of 5e, and the one that Star Wars 5e adds. Each game system gives its nearest. */
export const CREATURE_TYPES = [
  ...(["aberration", "beast", "celestial", "construct", "dragon", "droid", "elemental", "fey", "fiend"] as const),
  ...(["giant", "humanoid", "monstrosity", "ooze", "plant", "undead"] as const),
] as const;

/** Those that have words in `lang/`. A game system may have others. */
export const DAMAGE_TYPES = [
  ...["acid", "bludgeoning", "cold", "fire", "force", "kinetic", "lightning", "necrotic"],
  ...["piercing", "poison", "psychic", "radiant", "slashing", "thunder", "untyped"],
];

/** Those on which an Adaptation's Attribute Point can be spent. */
export const ATTRIBUTES = ["agility", "force", "tenacity", "magic"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const DEGREES = [10, 20, 50, 100, 300, 500] as const;
export type Degree = (typeof DEGREES)[number];

export const ROUND_SECONDS = 6;
export const MINUTE_SECONDS = 60;
export const HOUR_SECONDS = 3600;
export const DAY_SECONDS = 86_400;
export const MONTH_SECONDS = 30 * DAY_SECONDS;
export const YEAR_SECONDS = 365 * DAY_SECONDS;
/** World time can be fractional, and sums of fractions can fall just short. */
export const SLACK_SECONDS = 1e-6;
