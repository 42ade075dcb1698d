import type { AbilityChanges } from "../ailment.ts";
import type { Test } from "../gate.ts";
import type { Trigger } from "../hazard.ts";
import type { WrittenOutcomes } from "../outcome.ts";
import type { RollChange, RollName } from "../rolls.ts";
import type { Block } from "../standing-effect.ts";
import type { FieldRef, Time } from "../values.ts";
import type { Ability, Armor, Condition, HazardKind, Size } from "../vocabulary.ts";

export { BOUNDS, isRange, type Range, type Test } from "../gate.ts";
export { TRIGGERS } from "../hazard.ts";

export const RULEBOOK_FORMAT = 1;
export const MOST_RULEBOOKS = 50;
export const MOST_HAZARDS = 100;

export const MODES = ["advantage", "disadvantage", "pass", "fail"] as const;
export const RESULTS = ["onFail", "onPass", "onCriticalFail", "onCriticalPass"] as const;

/** A field `with` another is shown only where that one is on. */
export type Field = { label: string; with?: string } & (
  | { type: "number"; default: number; min?: number; max?: number; unit?: string }
  | { type: "switch"; default: boolean }
  | { type: "dice"; default: string }
  | { type: "choice"; default: string; choices: Record<string, string> }
);

/** Tests on the place, all of which must hold. A book's own field hides an environment's of the same name. */
export type When = Record<string, Test>;

/** An ailment's name, a list of which it must have one, or tests on levels that must all hold. */
export type AilmentTest = string | string[] | Record<string, Test>;

/** Every key that is given must fit. Of a list, one entry must. */
export interface Match {
  trait?: string | string[];
  armor?: Armor | Armor[];
  size?: Size | Size[];
  /** Resistance or immunity to a type of damage. */
  resists?: string | string[];
  /** To a type of damage, a condition or exhaustion. */
  immune?: string | string[];
  /** Whether it has a swim speed. */
  swims?: boolean;
  /** A type of creature. */
  type?: string | string[];
  /** Whether it is aloft just now. */
  flying?: boolean;
  ailment?: AilmentTest;
  exhaustion?: Test;
  place?: When;
  /** Of a list, none may fit. */
  not?: Match | Match[];
}

export interface Adjustment {
  /** Of a list, the first that fits gives the reason, and the adjustment counts once. */
  if: Match | Match[];
  spared?: boolean;
  bonus?: number;
  mode?: (typeof MODES)[number];
  /** The period for such a creature. Of several that fit, the longest counts. */
  every?: number;
}

export type OutcomeRule = WrittenOutcomes[keyof WrittenOutcomes] & { if?: Match | Match[] };

/** (A score, or its modifier) × `times` + `plus` seconds, and no less than `atLeast`. */
export interface ScoreTime {
  score?: Ability;
  modifier?: Ability;
  times: number;
  plus?: number;
  atLeast?: number;
}

export interface SaveRule {
  /** Of a list, the roller chooses. */
  roll: RollName | RollName[];
  dc: number | FieldRef;
  dcStep?: number;
  criticalMargin?: number;
  survivalHelps?: boolean;
}

/** What hazards and effects share: where they apply, and to whom. */
interface Rule {
  id: string;
  label: string;
  when: When;
  while?: AilmentTest;
  adjust?: Adjustment[];
  ignoresShelter?: boolean;
}

export interface HazardRule extends Rule, Partial<Record<(typeof RESULTS)[number], OutcomeRule[]>> {
  /** The id of the hazard of ours that it is a copy of. What the copy leaves unchanged follows the original. */
  replaces?: string;
  trigger?: Trigger | Trigger[];
  /** Times are seconds. */
  every?: number;
  everyFeet?: number;
  onset?: Time | ScoreTime;
  save?: SaveRule;
}

export type WrittenCondition = Condition | { status: Condition; value?: number };

/** What an effect or an ailment does to a creature. Each key has its definition in `effect-parts.ts`. */
export interface EffectParts {
  condition?: WrittenCondition | WrittenCondition[];
  /** A factor. */
  speed?: number;
  speedFeet?: number;
  abilities?: AbilityChanges;
  rolls?: RollChange[];
  blocks?: Block | Block[];
  unbreathable?: boolean;
  reminder?: string;
}

export interface AilmentRule extends EffectParts {
  label: string;
  maxLevel?: number;
  perLevel?: EffectParts;
  /** A time, or `"never"`. */
  recovery?: Time;
}

export interface EffectRule extends Rule, EffectParts {}

/** A rulebook as `parseRulebook` gives it. `docs/rulebook-format.md` says what each key means. */
export interface Rulebook {
  format: typeof RULEBOOK_FORMAT;
  id: string;
  name: string;
  /** A creature that is exempt from this kind is exempt from the book too. */
  kind?: HazardKind;
  fields: Record<string, Field>;
  traits: Record<string, { label: string; matches: string[] }>;
  ailments: Record<string, AilmentRule>;
  hazards: HazardRule[];
  effects: EffectRule[];
  disables: string[];
}

export function emptyRulebook(id: string, name: string): Rulebook {
  const parts = { fields: {}, traits: {}, ailments: {}, hazards: [], effects: [], disables: [] };
  return { format: RULEBOOK_FORMAT, id, name, ...parts };
}

/** Every outcome of a hazard, whatever the result of its save. */
export const outcomeRulesOf = (rule: HazardRule): OutcomeRule[] => RESULTS.flatMap((result) => rule[result] ?? []);
