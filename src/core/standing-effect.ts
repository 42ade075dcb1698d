import type { AbilityChanges } from "./ailment.ts";
import type { Message } from "./message.ts";
import { ABILITIES, type Ability, type Attribute, type Condition } from "./vocabulary.ts";

/** Something that a creature should carry on its sheet just now. A field that is left out changes nothing. */
export interface StandingEffect {
  /** Stable while its cause lasts. That of an ailment has the ailment's id. */
  id: string;
  name: Message;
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
