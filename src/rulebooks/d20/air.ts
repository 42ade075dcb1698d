import { findAilment } from "../../core/ailment.ts";
import type { Book } from "../../core/book.ts";
import { conditionImmunity, type Finding, spare, unless } from "../../core/finding.ts";
import { bonusReason, reasonToSpare } from "../../core/rulebook/adjust.ts";
import type { Exposure } from "../../core/rulebook/exposure.ts";
import { hazardFrom, hazardsOf } from "../../core/rulebook/hazards.ts";
import { ROUND_SECONDS } from "../../core/vocabulary.ts";
import {
  AIR,
  airBook,
  breathesNormalAir,
  isOutOfAir,
  needsNoAir,
  protection,
  withAltitudeSickness,
} from "../sw5e/air.ts";
import { ourTable } from "../table.ts";
import { d20Suffocation } from "./suffocation.ts";
import { FORTITUDE } from "./temperature.ts";

const FATIGUED = "air.fatigued";
const ACCLIMATED = { bonus: 4, reasons: [bonusReason(4, { key: "HOSTILE.trait.thinAirAcclimated" })] };
const IN_VACUUM = { when: { atmosphere: "vacuum" } };

/** Starfinder has Star Wars 5e's kinds of air, with harder saves. Thin air's outcome is in `thinAir`. */
const TABLE = ourTable(
  "air",
  "air",
  [
    ...AIR.hazards.map((row) => ({ ...row, save: FORTITUDE })),
    {
      id: "decompression",
      ...IN_VACUUM,
      trigger: "enter",
      onFail: [{ damage: "3d6", type: "bludgeoning" }],
    },
    {
      id: "vacuum",
      ...IN_VACUUM,
      trigger: "turn",
      every: ROUND_SECONDS,
      onFail: [{ damage: "1d6", type: "bludgeoning" }],
    },
  ],
  { ailments: AIR.ailments },
);

function thinAir(exposure: Exposure): Finding["hazards"] {
  const { environment, creature } = exposure;
  const had = (id: string): boolean => !!findAilment(creature.afflictions, id);
  const already = { key: "HOSTILE.reason.already", data: { condition: { key: "HOSTILE.condition.fatigued" } } };
  const isUnaffected = conditionImmunity(creature, "exhaustion") || (had(FATIGUED) && already);
  return TABLE.hazards
    .filter(({ id }) => id === "thin")
    .map((row) => {
      const thin = hazardFrom(exposure, { ...row, onFail: [] });
      if (!isUnaffected) thin.onFail = [{ kind: "afflict", id: FATIGUED, fatigues: true }];
      if (environment.atmosphere === "severelyThin" && !had("air.tested"))
        return withAltitudeSickness(thin, creature, 25, ACCLIMATED);
      return unless(thin, reasonToSpare(exposure, row), isUnaffected);
    });
}

function hazardsIn(exposure: Exposure): Finding["hazards"] {
  const { environment, creature } = exposure;
  const { atmosphere } = environment;
  if (atmosphere === "thin" || atmosphere === "severelyThin") return thinAir(exposure);
  const suffocation = unless(
    d20Suffocation("air.suffocation", { key: `HOSTILE.atmosphere.${atmosphere}` }, creature),
    needsNoAir(creature),
  );
  if (atmosphere === "vacuum") return [...hazardsOf(exposure), suffocation];
  return isOutOfAir(environment, creature) ? [suffocation] : hazardsOf(exposure);
}

/** Toxic air, what gear keeps out, and what air does to flight are as in Star Wars 5e. */
export const d20AirBook: Book = {
  ...airBook,
  hazardIds: ["air.decompression"],
  assess(environment, creature, options) {
    const found = airBook.assess(environment, creature, options);
    if (environment.atmosphere === "toxic" || !airBook.actsIn(environment)) return found;
    const reason = protection(environment, creature);
    const hazards = hazardsIn({ book: TABLE, environment, creature });
    return { ...found, hazards: reason ? hazards.map((hazard) => spare(hazard, reason)) : hazards };
  },
  afflictions: { [FATIGUED]: { heals: breathesNormalAir } },
};
