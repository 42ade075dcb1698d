import type { AbilityChanges } from "./ailment.ts";
import type { Message } from "./message.ts";
import type { RollChange } from "./rolls.ts";
import { ABILITIES, type Ability, type Attribute, type Condition } from "./vocabulary.ts";

/** `restHealing` is the hit points that a rest gives back, and `restExhaustion` the exhaustion that it takes away. */
export const BLOCKS = ["healing", "restHealing", "restExhaustion"] as const;
export type Block = (typeof BLOCKS)[number];

/** Something that a creature should carry on its sheet just now. A field that is left out changes nothing. */
export interface StandingEffect {
  /** Stable while its cause lasts. That of an ailment has the ailment's id. */
  id: string;
  name: Message;
  /** Present on an ailment's effect, which shows on the token even if it changes nothing. Deleting it is a cure. */
  ailment?: {
    /** Left out if it has only one. */
    level?: number;
    /** For its description on the sheet: what ends it, and what it calls for. Nothing here changes as time passes. */
    lines?: Message[];
  };
  /** Feet added to every speed that it has, before any factor. */
  speedFeet?: number;
  /** Factors. */
  speed?: number;
  carry?: number;
  /** Feet added to a fly speed that it already has. */
  flySpeedBonus?: number;
  wingsUseless?: boolean;
  /** In zero gravity, so that a system with its own falling leaves it be. */
  weightless?: boolean;
  /** Already floored: no score goes lower than the rules allow. */
  abilities?: Partial<Record<Ability, number>>;
  combatRolls?: number;
  racialLifeModifier?: number;
  attributes?: Partial<Record<Attribute, number>>;
  /** Added to the Apparel Bonus of the Weights that it wears, which comes off its Combat Rolls. */
  weightApparel?: number;
  conditions?: Condition[];
  /** Of those among `conditions` that were given one. */
  conditionValues?: Partial<Record<Condition, number>>;
  rolls?: RollChange[];
  blocks?: Block[];
  /** The creature holds its breath. The rules see to that, so there is nothing for a sheet to apply. */
  unbreathable?: boolean;
  /** A line for the table, in the rulebook's own words. */
  reminder?: string;
}

const isGain = ({ abilities = {} }: StandingEffect): boolean => Object.values(abilities).some((amount) => amount > 0);

/** Trims each change to what is left of its score: gains count first, and the loss that reaches 0 incapacitates. */
export function floorScores(
  effects: StandingEffect[],
  scores: AbilityChanges | undefined,
  stopsAtOne: (effect: StandingEffect) => boolean,
): void {
  const left: AbilityChanges = scores ? { ...scores } : Object.fromEntries(ABILITIES.map((ability) => [ability, 10]));
  const turnOf = (effect: StandingEffect): number => (isGain(effect) ? 0 : stopsAtOne(effect) ? 1 : 2);
  for (const effect of effects.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const wanted = effect.abilities;
    delete effect.abilities;
    for (const ability of wanted ? ABILITIES : []) {
      const score = left[ability] ?? NaN;
      const change = Math.max(wanted?.[ability] ?? 0, Math.min(0, Number(stopsAtOne(effect)) - score));
      if (!change) continue;
      (effect.abilities ??= {})[ability] = change;
      left[ability] = score + change;
      if (!left[ability]) effect.conditions = [...new Set([...(effect.conditions ?? []), "incapacitated" as const])];
    }
  }
}
