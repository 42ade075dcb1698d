import { findAilment, mapAbilities } from "../../core/ailment.ts";
import type { AilmentKind, Book } from "../../core/book.ts";
import { type Creature, modifierOf } from "../../core/creature.ts";
import { type Environment, POISON_PRESETS } from "../../core/environment.ts";
import { conditionImmunity, damageImmunity, type Finding, SHELTERED } from "../../core/finding.ts";
import { spare, type Spared, traitOf, unless } from "../../core/finding.ts";
import { constitutionSave, defineHazard, type Hazard, type Outcome, type Save } from "../../core/hazard.ts";
import type { Message } from "../../core/message.ts";
import type { RuleOptions } from "../../core/options.ts";
import type { Exposure } from "../../core/rulebook/exposure.ts";
import { hazardFrom, hazardsOf, reasonIsHarmless } from "../../core/rulebook/hazards.ts";
import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS, POISON_CONDITIONS, ROUND_SECONDS } from "../../core/vocabulary.ts";
import { ourTable } from "../table.ts";
import { spared, SUITED } from "./gear.ts";

export const OWN_SUPPLY = spared(SUITED, { trait: ["breathless", "ownAir"] });

const RISING = { roll: "con", dc: 10, dcStep: 1 } as const;
const ailments = Object.fromEntries(POISON_CONDITIONS.map((condition) => [condition, { label: "", condition }]));

export const AIR = ourTable(
  "air",
  "air",
  [
    {
      id: "thin",
      when: { atmosphere: ["thin", "severelyThin"] },
      every: HOUR_SECONDS,
      save: RISING,
      adjust: [...OWN_SUPPLY, ...spared({ trait: "thinAirAcclimated", place: { atmosphere: "thin" } })],
      onFail: [{ ailment: "weakened" }],
    },
    {
      id: "thick",
      when: { atmosphere: "thick" },
      every: HOUR_SECONDS,
      save: RISING,
      adjust: [...OWN_SUPPLY, ...spared({ trait: "thickAirAcclimated" })],
      onFail: [{ ailment: "poisoned" }],
    },
    {
      id: "severelyThick",
      when: { atmosphere: "severelyThick" },
      every: MINUTE_SECONDS,
      save: RISING,
      adjust: OWN_SUPPLY,
      onFail: [{ ailment: "outOfAir" }],
    },
  ],
  { ailments: { ...ailments, outOfAir: { label: "" } } },
);

/** What keeps this air out of the creature's lungs, if anything does. */
export function protection({ atmosphere, beyondSuits }: Environment, creature: Creature): Message | undefined {
  if (creature.sheltered) return SHELTERED;
  const suit = beyondSuits ? undefined : traitOf(creature, "enviroSuit");
  const supply = atmosphere === "vacuum" ? undefined : traitOf(creature, "ownAir");
  return suit ?? traitOf(creature, "breathless") ?? supply;
}

export const needsNoAir = (creature: Creature): Message | false => conditionImmunity(creature, "suffocation");

export function breathesNormalAir(environment: Environment, creature: Creature): boolean {
  const { atmosphere = "normal" } = environment;
  return atmosphere === "normal" || !!creature.exempt?.includes("air") || !!protection(environment, creature);
}

export function isOutOfAir(environment: Environment, creature: Creature): boolean {
  if (breathesNormalAir(environment, creature) || needsNoAir(creature)) return false;
  const { atmosphere, poison } = environment;
  if (atmosphere === "severelyThick") return !!findAilment(creature.afflictions, "air.outOfAir");
  return atmosphere === "vacuum" || (atmosphere === "toxic" && poison?.breathable === false);
}

/** How long a creature lasts depends on its Constitution and on the edition, which a table cannot say. */
export function suffocation(
  id: string,
  { environment, creature }: Omit<Exposure, "book">,
  options: RuleOptions,
  { cause = { key: `HOSTILE.atmosphere.${environment.atmosphere}` }, gasping = "air.gasping" } = {},
): Hazard | Spared {
  const death: Outcome[] = id === "air.vacuum" ? [{ kind: "offer", offer: "death" }] : [];
  const common = { id, cause, trigger: "turn", afterLastTurn: true, continuesWhenDown: true } as const;
  if (options.suffocation === "exhaustion") {
    const onFail: Outcome[] = [{ kind: "exhaustion" }, { kind: "afflict", id: gasping }, ...death];
    const hazard = defineHazard({ ...common, afterLastTurn: false, periodSeconds: ROUND_SECONDS, onFail });
    return unless(hazard, needsNoAir(creature), conditionImmunity(creature, "exhaustion"));
  }
  const rounds = Math.max(1, modifierOf(creature, "con"));
  const onFail: Outcome[] = [{ kind: "dropToZero" }, ...death];
  return unless(defineHazard({ ...common, periodSeconds: rounds * ROUND_SECONDS, onFail }), needsNoAir(creature));
}

/** The first failure in severely thin air calls for a second save, even from one who cannot be weakened. */
export function withAltitudeSickness(
  thin: Hazard,
  creature: Creature,
  dc = 20,
  acclimated: Partial<Save> = { bonus: 5, reasons: [{ key: "HOSTILE.reason.acclimated" }] },
): Hazard {
  const sickness = defineHazard({
    id: "air.thin.sickness",
    trigger: "event",
    periodSeconds: 0,
    save: constitutionSave(dc, 0, traitOf(creature, "thinAirAcclimated") && acclimated),
    cause: { key: "HOSTILE.cause.firstFailure" },
    onFail: [{ kind: "afflict", id: "air.sickness", formulas: ["1d4"] }],
  });
  const more: Outcome[] = [
    { kind: "afflict", id: "air.tested" },
    { kind: "followUp", id: sickness.id },
  ];
  return { ...thin, onFail: [...thin.onFail, ...more], followUps: [sickness] };
}

/** The place's poison is a row of its own. */
function toxicAir(exposure: Exposure): Hazard | Spared {
  const {
    onsetSeconds: onset,
    periodSeconds: every,
    dc,
    dcStep,
    damage,
    condition,
  } = exposure.environment.poison ?? POISON_PRESETS.light;
  const onFail = [...(damage ? [{ damage, type: "poison" }] : []), ...(condition ? [{ ailment: condition }] : [])];
  const row = {
    id: "toxic",
    label: "",
    when: { atmosphere: "toxic" },
    onset,
    every,
    save: { ...RISING, dc, dcStep },
    onFail,
  };
  return unless(
    hazardFrom(exposure, row),
    damageImmunity(exposure.creature, "poison"),
    onFail.length ? reasonIsHarmless(exposure, row) : { key: "HOSTILE.reason.harmless" },
  );
}

function hazardsIn(exposure: Exposure, options: RuleOptions): Finding["hazards"] {
  const { environment, creature } = exposure;
  const { atmosphere, poison } = environment;
  const choking = (): Hazard | Spared => suffocation("air.suffocation", exposure, options);
  if (atmosphere === "vacuum") return [suffocation("air.vacuum", exposure, options)];
  if (atmosphere === "toxic") return [toxicAir(exposure), ...(poison?.breathable === false ? [choking()] : [])];
  if (isOutOfAir(environment, creature)) return [choking()];
  if (atmosphere !== "severelyThin" || findAilment(creature.afflictions, "air.tested")) return hazardsOf(exposure);
  return AIR.hazards
    .filter(({ id }) => id === "thin")
    .map((row) => withAltitudeSickness(hazardFrom(exposure, row), creature));
}

function standingChanges(environment: Environment, creature: Creature): Omit<Finding, "hazards"> {
  const { atmosphere } = environment;
  const isThick = atmosphere === "thick" || atmosphere === "severelyThick";
  const wingsUseless = atmosphere === "vacuum" && (!!creature.winged || !traitOf(creature, "thrustFlight"));
  const effect = {
    id: "air",
    name: { key: `HOSTILE.atmosphere.${atmosphere}` },
    ...(creature.flies && isThick && { flySpeedBonus: 5 }),
    ...(creature.flies && wingsUseless && { wingsUseless }),
    ...(isOutOfAir(environment, creature) && { conditions: ["suffocating" as const] }),
  };
  return { modifiers: isThick ? { flySpeedBonus: 5, pilotCheck: 5 } : { wingsUseless }, effects: [effect] };
}

const canBreathe: AilmentKind["heals"] = (environment, creature) => !isOutOfAir(environment, creature);
const isHarmful = ({ atmosphere = "normal" }: Environment): boolean => atmosphere !== "normal";

export const airBook: Book = {
  exemptions: ["air"],
  hazardIds: ["thin", "thin.sickness", "thick", "severelyThick", "toxic", "suffocation", "vacuum"].map(
    (id) => `air.${id}`,
  ),
  actsIn: isHarmful,
  assess(environment, creature, options) {
    if (!isHarmful(environment)) return { hazards: [] };
    const reason = protection(environment, creature);
    const hazards = hazardsIn({ book: AIR, environment, creature }, options);
    return {
      hazards: reason ? hazards.map((hazard) => spare(hazard, reason)) : hazards,
      ...(!creature.sheltered && standingChanges(environment, creature)),
    };
  },
  // These end only in normal air, where a table's ailment would end in any air that does not cause it.
  afflictions: {
    ...Object.fromEntries(
      POISON_CONDITIONS.map((condition) => [
        `air.${condition}`,
        { start: () => ({ conditions: [condition] }), heals: breathesNormalAir },
      ]),
    ),
    "air.tested": { heals: breathesNormalAir },
    "air.sickness": {
      start: (had, [days = 0]) => ({
        abilities: mapAbilities(() => -1),
        left: Math.max(had?.left ?? 0, days * DAY_SECONDS),
      }),
      heals: breathesNormalAir,
      stopsAtOne: true,
    },
    "air.outOfAir": { heals: canBreathe },
    "air.gasping": { start: (had) => ({ exhaustion: (had?.exhaustion ?? 0) + 1 }), heals: canBreathe },
  },
};

/** Ailments that only keep count, and that nobody need be told of. */
export const BOOKKEEPING = ["air.tested", "air.gasping", "water.gasping", "d20.suffocating"];
