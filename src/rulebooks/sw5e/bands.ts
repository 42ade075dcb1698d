import { findAilment } from "../../core/ailment.ts";
import type { AilmentKind, Book } from "../../core/book.ts";
import type { Creature } from "../../core/creature.ts";
import type { Environment } from "../../core/environment.ts";
import { type Finding, type Modifiers, traitOf, unless } from "../../core/finding.ts";
import { defineHazard, type Hazard } from "../../core/hazard.ts";
import type { RuleOptions } from "../../core/options.ts";
import type { Rulebook } from "../../core/rulebook/format.ts";
import { hazardsOf } from "../../core/rulebook/hazards.ts";
import { DAY_SECONDS, HOUR_SECONDS } from "../../core/vocabulary.ts";
import { gravityBook, gravityEffect } from "../gravity.ts";
import { ourTable } from "../table.ts";

export type Band = "zero" | "low" | "standard" | "high" | "extreme";

export function gravityBand(gravity = 1): Band {
  if (gravity < 0.01) return "zero";
  // A third of a g is often typed or stored as 0.333333334.
  if (gravity <= 1 / 3 + 1e-9) return "low";
  if (gravity < 2) return "standard";
  return gravity < 5 ? "high" : "extreme";
}

/** Only gravity in bands has momentum. */
export function isWeightless({ gravity, gravityRules = "bands" }: Environment): boolean {
  return gravityRules === "bands" && gravityBand(gravity) === "zero";
}

const BURDENED: Partial<Modifiers> = { carry: 0.5, lift: 0.5, liftCheck: -10, climbSwim: "disadvantage" };
const SLOWED: Partial<Modifiers> = { ...BURDENED, speed: 0.5, jump: 0.5, thrownRange: 0.5 };

const MODIFIERS: Record<Band, Partial<Modifiers>> = {
  zero: { carry: 10, lift: 10, liftCheck: 20, thrownRange: 5, blasterLongRange: Infinity },
  low: { jump: 3, carry: 2, lift: 3, liftCheck: 10, climbSwim: "advantage", thrownRange: 3, blasterLongRange: 3 },
  standard: {},
  high: SLOWED,
  extreme: SLOWED,
};

/** A long stay leaves a mark that nobody feels, until the creature returns to standard gravity. */
const LONG_STAYS = {
  low: { mark: "gravity.usedToLow", loss: "gravity.strengthLoss", ability: "str", native: "lowGravityNative" },
  high: { mark: "gravity.usedToHigh", loss: "gravity.dexterityLoss", ability: "dex", native: "highGravityNative" },
} as const;

function longStay(side: "low" | "high", creature: Creature): Finding["hazards"] {
  const { mark, native } = LONG_STAYS[side];
  const hazard = defineHazard({
    id: `gravity.longTerm.${side}`,
    periodSeconds: 120 * HOUR_SECONDS,
    resetSeconds: DAY_SECONDS,
    cause: { key: "HOSTILE.cause.longStay" },
    onFail: [{ kind: "afflict", id: mark }],
  });
  return findAilment(creature.afflictions, mark) ? [] : [unless(hazard, traitOf(creature, native))];
}

function returnsFromLongStays({ gravity }: Environment, { afflictions }: Creature): Hazard[] {
  if (!afflictions?.length || gravityBand(gravity) !== "standard") return [];
  return Object.entries(LONG_STAYS).flatMap(([side, { mark, loss }]) => {
    const stay = findAilment(afflictions, mark);
    if (!stay) return [];
    return defineHazard({
      id: `gravity.longTerm.${side}.return`,
      periodSeconds: 0,
      cause: { key: "HOSTILE.cause.return" },
      onFail: [{ kind: "afflict", id: loss, formulas: ["1d6", stay.weightless ? "1d6" : "1d4"] }],
    });
  });
}

export function bandsTable({ impactDamage = "bludgeoning" }: RuleOptions): Rulebook {
  return ourTable("gravity", "gravity", [
    {
      id: "crush",
      when: { gravityRules: "bands", gravity: { atLeast: 5 } },
      trigger: "turn",
      ignoresShelter: true,
      onFail: [{ damage: "1d6", type: impactDamage }],
    },
  ]);
}

function assessBands(environment: Environment, creature: Creature, options: RuleOptions): Finding {
  const band = gravityBand(environment.gravity);
  if (band === "standard") return { hazards: [] };
  if (band === "zero" || band === "low") {
    const effect = { ...gravityEffect(environment, MODIFIERS[band]), ...(band === "zero" && { weightless: true }) };
    return { hazards: longStay("low", creature), modifiers: MODIFIERS[band], effects: [effect] };
  }
  return {
    hazards: [...hazardsOf({ book: bandsTable(options), environment, creature }), ...longStay("high", creature)],
    modifiers: traitOf(creature, "highGravityNative") ? BURDENED : MODIFIERS[band],
  };
}

const usedToLowGravity: AilmentKind = {
  update(ailment, { gravity }) {
    const band = gravityBand(gravity);
    const weightless = band === "zero";
    return (weightless || band === "low") && ailment.weightless !== weightless ? { ...ailment, weightless } : ailment;
  },
};

function longStayLoss({ ability, mark }: (typeof LONG_STAYS)["low" | "high"]): AilmentKind {
  return {
    start: (had, [points = 0, days = 0]) =>
      had && -(had.abilities?.[ability] ?? 0) >= points
        ? had
        : { abilities: { [ability]: -points }, left: days * DAY_SECONDS },
    heals: ({ gravity }) => gravityBand(gravity) === "standard",
    replaces: mark,
    stopsAtOne: true,
  };
}

export const bandsBook = gravityBook("bands", {
  hazardIds: ["gravity.crush", "gravity.longTerm.low", "gravity.longTerm.high"],
  assess: assessBands,
  afflictions: { [LONG_STAYS.low.mark]: usedToLowGravity },
});

/** The losses that fall due in standard gravity, whichever rules the place itself follows. */
export const returnsBook: Book = {
  exemptions: ["gravity"],
  hazardIds: ["gravity.longTerm.low.return", "gravity.longTerm.high.return"],
  actsIn: () => false,
  assess: (environment, creature) => ({ hazards: returnsFromLongStays(environment, creature) }),
  afflictions: Object.fromEntries(Object.values(LONG_STAYS).map((stay) => [stay.loss, longStayLoss(stay)])),
};
