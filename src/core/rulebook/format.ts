import type { AbilityChanges } from "../ailment.ts";
import type { Feature } from "../environment.ts";
import type { Ability, Armor, Condition, HazardKind, Size, Status } from "../vocabulary.ts";

export const RULEBOOK_FORMAT = 1;
export const MOST_RULEBOOKS = 50;
export const MOST_HAZARDS = 100;

export const TRIGGERS = ["period", "turn", "round", "enter"] as const;
export const MODES = ["advantage", "disadvantage", "pass", "fail"] as const;
export const BOUNDS = ["atLeast", "atMost", "above", "below"] as const;
export const RESULTS = ["onFail", "onPass", "onCriticalFail", "onCriticalPass"] as const;

export type Field = { label: string } & (
  | { type: "number"; default: number; min?: number; max?: number; unit?: string }
  | { type: "switch"; default: boolean }
  | { type: "choice"; default: string; choices: Record<string, string> }
);

export type Range = Partial<Record<(typeof BOUNDS)[number], number>>;
export type Test = Feature | Feature[] | Range;

/** Tests on the place, all of which must hold. A book's own field hides an environment's of the same name. */
export type When = Record<string, Test>;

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
  place?: When;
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

export type OutcomeRule =
  /** `replacedBy` names the field of the environment that holds the GM's own dice for it. */
  | {
      damage: string;
      type: string;
      half?: boolean;
      nonlethal?: boolean;
      grows?: boolean;
      replacedBy?: "exposureDice" | "saveDice";
    }
  | { exhaustion: number; onlyFirst?: boolean }
  | { ailment: string }
  | { status: Status }
  | { note: string }
  | { dropToZero: boolean }
  | { death: boolean };

export interface HazardRule extends Partial<Record<(typeof RESULTS)[number], OutcomeRule[]>> {
  id: string;
  label: string;
  when: When;
  trigger?: (typeof TRIGGERS)[number];
  /** Times are seconds. */
  every?: number;
  onset?: number;
  save?: { roll: Ability; dc: number; dcStep?: number; survivalHelps?: boolean };
  adjust?: Adjustment[];
  ignoresShelter?: boolean;
}

export interface AilmentRule {
  label: string;
  maxLevel?: number;
  condition?: Condition;
  /** `speed` is a factor. */
  perLevel?: { abilities?: AbilityChanges; speed?: number };
  recovery?: number | "never";
}

export interface EffectRule {
  id: string;
  label: string;
  when: When;
  adjust?: Adjustment[];
  speed?: number;
  abilities?: AbilityChanges;
  condition?: Condition;
  ignoresShelter?: boolean;
}

/** A rulebook as `parseRulebook` gives it. `docs/rulebooks.md` says what each key means. */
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

export const isRange = (test: unknown): test is Range => typeof test === "object" && !!test && !Array.isArray(test);

/** Every outcome of a hazard, whatever the result of its save. */
export const outcomeRulesOf = (rule: HazardRule): OutcomeRule[] => RESULTS.flatMap((result) => rule[result] ?? []);
