import { type Environment, parseStoredEnvironment } from "../core/environment.ts";
import { gravityBand } from "./sw5e/bands.ts";
import { stepsFromOneG } from "./increments/index.ts";
import { defineHazard, type Hazard } from "../core/hazard.ts";
import { asFeet, InputError } from "../core/message.ts";
import type { Pull } from "../core/outcome.ts";
import type { RuleOptions } from "../core/options.ts";
import type { Book } from "../core/book.ts";
import { DAY_SECONDS } from "../core/vocabulary.ts";
import { tidy } from "../core/units.ts";

/** (`dice` d `faces` + `bonus`) × `scale`, rounded down. */
export interface FallDice {
  dice: number;
  faces: number;
  bonus: number;
  scale: number;
}

export const OFF_BALANCE = "offBalance";

const FACES = { zero: 0, low: 4, standard: 6, high: 8, extreme: 8 };
const FEET_PER_DIE = 10;
const MOST_DICE = 20;

function inIncrements(dice: number, gravity: number): FallDice {
  const plain = { dice, faces: 6, bonus: 0, scale: 1 };
  if (gravity >= 1) return { ...plain, bonus: dice * stepsFromOneG(gravity) };
  const fewer = tidy(dice * gravity);
  return Number.isInteger(fewer) ? { ...plain, dice: fewer } : { ...plain, scale: gravity };
}

/** Null when there is nothing for us to roll: a short drop, no gravity, or rules that leave falls to the system. */
export function fallDamage(environment: Environment, feet: number): FallDice | null {
  const { gravity = 1, gravityRules = "bands" } = parseStoredEnvironment(environment);
  if (!Number.isFinite(feet) || feet < 0) {
    const value = String(feet).slice(0, 40);
    throw new InputError(`feet: expected a number, 0 or more, not ${value}`, {
      key: "HOSTILE.invalid.height",
      data: { value },
    });
  }
  if (gravityRules === "degrees") return null;
  const dice = Math.min(MOST_DICE, Math.floor(tidy(feet / FEET_PER_DIE)));
  const fall =
    gravityRules === "bands"
      ? { dice, faces: FACES[gravityBand(gravity)], bonus: 0, scale: 1 }
      : inIncrements(dice, gravity);
  return fall.dice && fall.faces ? fall : null;
}

const SHARES = { zero: 0, low: 2 / 3, standard: 1, high: 4 / 3, extreme: 4 / 3 };
const HARMLESS_FEET = 5;
const MOST_BY_DISTANCE = 750;

/** What gravity multiplies a fall by, where a fall deals half its length. Null under rules that leave falls be. */
export function fallFactor({ gravity = 1, gravityRules = "bands" }: Environment): number | null {
  if (gravityRules === "degrees") return null;
  return gravityRules === "bands" ? SHARES[gravityBand(gravity)] : gravity;
}

function fallFormula(
  environment: Environment,
  feet: number,
  options: RuleOptions,
): { formula: string; scale: number } | null {
  if (options.fallDamage === "halfDistance") {
    const half = feet > HARMLESS_FEET ? Math.min(MOST_BY_DISTANCE, Math.floor(tidy(feet / 2))) : 0;
    const damage = Math.floor(tidy(half * (fallFactor(environment) ?? 0)));
    return damage ? { formula: String(damage), scale: 1 } : null;
  }
  const fall = fallDamage(environment, feet);
  return fall && { formula: `${fall.dice}d${fall.faces}${fall.bonus ? `+${fall.bonus}` : ""}`, scale: fall.scale };
}

export function fallHazard(environment: Environment, feet: number, options: RuleOptions = {}): Hazard | null {
  const fall = fallFormula(environment, feet, options);
  if (!fall) return null;
  const { impactDamage = "bludgeoning", landsProne = true } = options;
  const gravity = { unit: "g", amount: environment.gravity ?? 1 } as const;
  return defineHazard({
    id: "fall",
    trigger: "event",
    periodSeconds: 0,
    cause: { key: "HOSTILE.cause.fall", data: { height: asFeet(feet), gravity } },
    onFail: [{ kind: "damage", ...fall, type: impactDamage, proneIfHurt: landsProne, isFall: true }],
  });
}

export function collisionHazard(): Hazard {
  return defineHazard({
    id: "collision",
    trigger: "event",
    periodSeconds: 0,
    save: { roll: "agility", dc: 13, dcStep: 0, bonus: 0, mode: "normal", reasons: [] },
    cause: { key: "HOSTILE.cause.collision" },
    onFail: [{ kind: "afflict", id: OFF_BALANCE }],
  });
}

/** A collision's check, made to keep hold of something while a breach pulls. */
function breachHazard(pull: Pull): Hazard {
  const { onFail, ...check } = collisionHazard();
  return {
    ...check,
    id: "breach",
    cause: { key: "HOSTILE.cause.breach" },
    onFail: [...onFail, { kind: "pull", ...pull }],
  };
}

/** Falls, collisions and breaches come from moves on the map, never from a place. */
export const impactsBook: Book = {
  exemptions: [],
  hazardIds: ["fall", "collision", "breach"],
  actsIn: () => false,
  assess: () => ({ hazards: [] }),
  impacts: { fall: fallHazard, collision: collisionHazard, breach: breachHazard },
  afflictions: {
    // It is spent by a roll. Where a system cannot tell us of rolls, it would otherwise stay for good.
    [OFF_BALANCE]: { start: () => ({ conditions: ["offBalance"], left: DAY_SECONDS }), heals: () => true },
  },
};
