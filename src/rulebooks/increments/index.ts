import { type AbilityChanges, findAilment, mapAbilities } from "../../core/ailment.ts";
import type { AilmentKind } from "../../core/book.ts";
import type { Creature } from "../../core/creature.ts";
import type { Environment } from "../../core/environment.ts";
import type { Finding, Modifiers } from "../../core/finding.ts";
import { constitutionSave, defineHazard, type Hazard, type Outcome } from "../../core/hazard.ts";
import { asSigned } from "../../core/message.ts";
import type { RuleOptions } from "../../core/options.ts";
import { tidy } from "../../core/units.ts";
import { DAY_SECONDS, MONTH_SECONDS, POSTURES, type Size, SIZES } from "../../core/vocabulary.ts";
import { follows, gravityBook } from "../gravity.ts";

type Shifts = Modifiers["abilities"];
const PHYSICAL = ["str", "dex", "con"] as const;

/** Whole steps of this size from 1 g. Negative under 1 g. */
export function stepsFromOneG(gravity = 1, step = 0.1): number {
  return Math.trunc(tidy((gravity - 1) / step)) || 0;
}

const DIVISORS: Partial<Record<Size, number>> = { fine: 6, diminutive: 6, tiny: 4, small: 2 };
const HUGE: Shifts = { str: 4, dex: 1, con: 2 };
const HIGH_FACTORS: Partial<Record<Size, Shifts>> = {
  large: { str: 2, dex: 1, con: 2 },
  huge: HUGE,
  gargantuan: HUGE,
  colossal: HUGE,
};

function effectiveSize({ size = "medium", posture = "standing" }: Creature, isHigh: boolean): Size {
  return SIZES[SIZES.indexOf(size) - (isHigh ? POSTURES.indexOf(posture) : 0)] ?? "fine";
}

function shiftsOf(steps: number, creature: Creature, bySize: boolean): Shifts {
  const size = bySize ? effectiveSize(creature, steps > 0) : "medium";
  const shift = (ability: keyof Shifts): number => {
    if (creature.scores && creature.scores[ability] === undefined) return 0;
    const factor = (steps > 0 && HIGH_FACTORS[size]?.[ability]) || 1;
    return Math.trunc((-steps * factor) / (DIVISORS[size] ?? 1)) || 0;
  };
  return { str: shift("str"), dex: shift("dex"), con: shift("con") };
}

/** Moves each score by `change`, while what the `counted` ailments have done to it is under its shift. */
function monthly(id: string, change: number, counted: string[], shifts: Shifts, { afflictions }: Creature): Outcome[] {
  const abilities: AbilityChanges = {};
  for (const ability of PHYSICAL) {
    const sofar = counted.reduce((sum, other) => sum + (findAilment(afflictions, other)?.abilities?.[ability] ?? 0), 0);
    if (Math.abs(sofar) < Math.abs(shifts[ability])) abilities[ability] = change;
  }
  return Object.keys(abilities).length ? [{ kind: "afflict", id, abilities }] : [];
}

function acclimation(shifts: Shifts, creature: Creature): Hazard[] {
  const isHigh = shifts.con < 0;
  const [passing, drain] = isHigh
    ? ["gravity.acclimated", "gravity.drainHigh"]
    : ["gravity.softened", "gravity.drainLow"];
  const onPass = monthly(passing, isHigh ? 1 : -1, isHigh ? [passing] : [passing, drain], shifts, creature);
  const drained = monthly(drain, -1, isHigh ? [drain] : [passing, drain], shifts, creature);
  const onFail = isHigh ? [...drained, ...onPass] : drained;
  if (!shifts.con || !onFail.length) return [];
  return [
    defineHazard({
      id: "gravity.acclimation",
      periodSeconds: MONTH_SECONDS,
      // With the drain at its cap there is nothing left to save against.
      ...(drained.length && { save: constitutionSave(10 + Math.abs(shifts.con), -1), onPass }),
      cause: { key: "HOSTILE.cause.constitution", data: { points: asSigned(shifts.con) } },
      onFail,
    }),
  ];
}

function assessIncrements({ gravity }: Environment, creature: Creature, options: RuleOptions): Finding {
  const { incrementSize = true, incrementMovement = true, incrementAcclimation = true } = options;
  const abilities = shiftsOf(stepsFromOneG(gravity), creature, incrementSize);
  const halves = incrementMovement ? stepsFromOneG(gravity, 0.5) : 0;
  const speed = halves > 0 ? 0.5 ** halves : 1 - halves / 2;
  return {
    hazards: incrementAcclimation ? acclimation(abilities, creature) : [],
    modifiers: { abilities, speed, missileRange: speed },
  };
}

function stacking(fadesEvery?: number): AilmentKind {
  const start: AilmentKind["start"] = (had, _totals, { abilities }) => ({
    abilities: mapAbilities((ability) => (had?.abilities?.[ability] ?? 0) + (abilities?.[ability] ?? 0)),
    left: fadesEvery,
  });
  return { start, fadesEvery };
}

const stepsIn = (environment: Environment): number =>
  follows(environment, "increments") ? stepsFromOneG(environment.gravity) : 0;

export const incrementsBook = gravityBook("increments", {
  hazardIds: ["gravity.acclimation"],
  assess: assessIncrements,
  afflictions: {
    "gravity.acclimated": { ...stacking(7 * DAY_SECONDS), heals: (environment) => stepsIn(environment) <= 0 },
    "gravity.softened": { ...stacking(MONTH_SECONDS), heals: (environment) => stepsIn(environment) >= 0 },
    "gravity.drainHigh": { ...stacking(), permanent: true },
    "gravity.drainLow": { ...stacking(), permanent: true },
  },
});
