import type { Creature } from "./creature.ts";
import type { Hazard, HazardId } from "./hazard.ts";
import type { Message } from "./message.ts";
import type { StandingEffect } from "./standing-effect.ts";
import { DAMAGE_TYPES, type Trait } from "./vocabulary.ts";

/** Factors default to 1 and sums to 0. Penalties are negative. */
export interface Modifiers {
  speed: number;
  jump: number;
  carry: number;
  lift: number;
  thrownRange: number;
  /** Unlimited is `Infinity`. */
  blasterLongRange: number;
  missileRange: number;
  liftCheck: number;
  flySpeedBonus: number;
  pilotCheck: number;
  combatRolls: number;
  weightApparel: number;
  climbSwim: "normal" | "advantage" | "disadvantage";
  wingsUseless: boolean;
  /** Points of nonlethal damage that cannot be healed here. */
  unhealableNonlethal?: number;
  /** Before any floor. */
  abilities: { str: number; dex: number; con: number };
}

export function noModifiers(): Modifiers {
  return {
    ...{ speed: 1, jump: 1, carry: 1, lift: 1, thrownRange: 1, blasterLongRange: 1, missileRange: 1 },
    ...{ liftCheck: 0, flySpeedBonus: 0, pilotCheck: 0, combatRolls: 0, weightApparel: 0 },
    climbSwim: "normal",
    wingsUseless: false,
    abilities: { str: 0, dex: 0, con: 0 },
  };
}

export interface Spared {
  id: HazardId;
  name?: Message;
  reason: Message;
}

/** What one book has to say of a creature in a place. */
export interface Finding {
  hazards: (Hazard | Spared)[];
  /** Hazards whose clocks stand still: they do not act on the creature, but it is not clear of them. */
  held?: HazardId[];
  modifiers?: Partial<Modifiers>;
  effects?: StandingEffect[];
}

export const SHELTERED: Message = { key: "HOSTILE.reason.sheltered" };

export function spare({ id, name }: Hazard | Spared, reason: Message): Spared {
  return name ? { id, name, reason } : { id, reason };
}

/** The hazard, or the first reason why the creature is spared it. */
export function unless(hazard: Hazard, ...reasons: (Message | false | undefined)[]): Hazard | Spared {
  const reason = reasons.find((candidate) => candidate);
  return reason ? spare(hazard, reason) : hazard;
}

/** The name of the first of these traits that the creature has. */
export function traitOf({ traits }: Creature, ...wanted: Trait[]): Message | undefined {
  const trait = wanted.find((candidate) => traits?.includes(candidate));
  return trait && { key: `HOSTILE.trait.${trait}` };
}

export function damageImmunity({ immunities }: Creature, type: string): Message | false {
  return !!immunities?.includes(type) && { key: "HOSTILE.reason.immune", data: { to: damageName(type) } };
}

export function conditionImmunity({ conditionImmunities }: Creature, condition: string): Message | false {
  const to = { key: `HOSTILE.condition.${condition}` };
  return !!conditionImmunities?.includes(condition) && { key: "HOSTILE.reason.immune", data: { to } };
}

export function damageName(type: string): Message {
  const hasWords = type === "life" || DAMAGE_TYPES.includes(type);
  return hasWords ? { key: `HOSTILE.damage.${type}` } : { key: "HOSTILE.damage.other", data: { type } };
}

/** "cold damage", "nonlethal cold damage". */
export function hitName({ type, nonlethal }: { type: string; nonlethal?: boolean }): Message {
  return nonlethal ? { key: "HOSTILE.outcome.nonlethal", data: { type: damageName(type) } } : damageName(type);
}
