import { ABILITIES, type Ability, type AbilitySave, SAVES } from "./vocabulary.ts";

/** The skills of 5e, each with the ability behind it. Each game system maps them to its nearest. */
export const SKILL_ABILITIES = {
  acrobatics: "dex",
  animalHandling: "wis",
  arcana: "int",
  athletics: "str",
  deception: "cha",
  history: "int",
  insight: "wis",
  intimidation: "cha",
  investigation: "int",
  medicine: "wis",
  nature: "int",
  perception: "wis",
  performance: "cha",
  persuasion: "cha",
  religion: "int",
  sleightOfHand: "dex",
  stealth: "dex",
  survival: "wis",
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILL_ABILITIES;
export const SKILLS = Object.keys(SKILL_ABILITIES) as Skill[];

export type AbilityCheck = `${Ability}.check`;
export const ABILITY_CHECKS = ABILITIES.map((ability): AbilityCheck => `${ability}.check`);

/** A d20 roll that takes its bonus from the sheet. */
export type SheetRoll = AbilitySave | AbilityCheck | Skill;
export const SHEET_ROLLS: SheetRoll[] = [...Object.values(SAVES), ...ABILITY_CHECKS, ...SKILLS];

/** `flat` is a bare d20. */
export const D20_ROLLS = [...SHEET_ROLLS, "flat" as const];
export type D20Roll = (typeof D20_ROLLS)[number];

/** What a rulebook calls each roll. There a save goes by its ability alone: `con`. */
export const ROLL_NAMES = [...ABILITIES, ...ABILITY_CHECKS, ...SKILLS, "flat" as const];
export type RollName = (typeof ROLL_NAMES)[number];

export const rollNamed = (name: RollName): D20Roll => (name in SAVES ? SAVES[name as Ability] : (name as D20Roll));

export interface RollParts {
  kind: "save" | "check" | "skill";
  ability: Ability;
}

const PARTS = Object.fromEntries([
  ...ABILITIES.map((ability) => [SAVES[ability], { kind: "save", ability }]),
  ...ABILITIES.map((ability) => [`${ability}.check`, { kind: "check", ability }]),
  ...SKILLS.map((skill) => [skill, { kind: "skill", ability: SKILL_ABILITIES[skill] }]),
]) as Record<SheetRoll, RollParts>;

export const partsOf = (roll: SheetRoll): RollParts => PARTS[roll];

export const isSheetRoll = (roll: string): roll is SheetRoll => Object.hasOwn(PARTS, roll);

/** The rolls that the roller may choose between. `agility` is Acrobatics or Athletics. */
export function choicesOf<T extends string>(save: {
  roll: T;
  otherRolls?: D20Roll[];
}): (Exclude<T, "agility"> | D20Roll)[] {
  const { roll, otherRolls = [] } = save;
  return roll === "agility" ? ["acrobatics", "athletics"] : [roll as Exclude<T, "agility">, ...otherRolls];
}

/** What an effect can change, beside a single roll. `check` takes in skills, and `attack` ranged attacks. */
export const ROLL_GROUPS = ["attack", "rangedAttack", "save", "check", "initiative", "ac"] as const;

/** What an effect does to one kind of roll. `on` is as a rulebook writes it. */
export interface RollChange {
  on: (typeof ROLL_GROUPS)[number] | RollName;
  bonus?: number;
  mode?: "advantage" | "disadvantage";
}

/** Whether a change reaches this roll. One to an ability's checks also reaches the skills that use that ability. */
export function reaches({ on }: RollChange, roll: D20Roll, usedAbility?: Ability): boolean {
  if (roll === "flat") return on === roll;
  const { kind, ability } = partsOf(roll);
  if (kind === "save") return on === "save" || on === ability;
  return on === roll || on === "check" || on === `${usedAbility ?? ability}.check`;
}

/** What these effects come to on one roll. */
export function changeTo(roll: D20Roll, effects: { rolls?: RollChange[] }[], usedAbility?: Ability): RollSum {
  return sumOf(effects.flatMap(({ rolls = [] }) => rolls.filter((change) => reaches(change, roll, usedAbility))));
}

/** Advantage and disadvantage are both kept, since one of each cancels any number more. */
export interface RollSum {
  bonus: number;
  advantage: boolean;
  disadvantage: boolean;
}

export function sumOf(changes: RollChange[]): RollSum {
  return {
    bonus: changes.reduce((sum, { bonus = 0 }) => sum + bonus, 0),
    advantage: changes.some(({ mode }) => mode === "advantage"),
    disadvantage: changes.some(({ mode }) => mode === "disadvantage"),
  };
}
