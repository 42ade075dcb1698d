import type { Book } from "../../core/book.ts";
import { DEFAULT_ENVIRONMENT, type Environment } from "../../core/environment.ts";
import { damageImmunity, type Finding, type Spared, traitOf, unless } from "../../core/finding.ts";
import type { Hazard } from "../../core/hazard.ts";
import type { Message } from "../../core/message.ts";
import { reasonToSpare } from "../../core/rulebook/adjust.ts";
import type { Exposure } from "../../core/rulebook/exposure.ts";
import { emptyRulebook, type HazardRule, type Rulebook, type When } from "../../core/rulebook/format.ts";
import { hazardFrom, reasonIsHarmless } from "../../core/rulebook/hazards.ts";
import { HOUR_SECONDS, MINUTE_SECONDS, type Trait } from "../../core/vocabulary.ts";
import { spared, SUITED } from "../sw5e/gear.ts";

/** From the mildest. Where the book gives a range of dice, this is its lowest. */
const STEPS = [
  { id: "mild", cold: 32, heat: 95, fatigueHours: 4 },
  { id: "severe", cold: 12, heat: 105, fatigueHours: 4, hit: { damage: "1d6", every: HOUR_SECONDS } },
  { id: "extreme", cold: -21, heat: 115, fatigueHours: 4, hit: { damage: "1d6", every: 10 * MINUTE_SECONDS } },
  { id: "incredible", cold: -80, heat: 140, fatigueHours: 2, hit: { damage: "4d6", every: MINUTE_SECONDS } },
];
const WORST_EASED_BY_GEAR = STEPS.findIndex(({ id }) => id === "extreme");

interface Side {
  id: "cold" | "heat";
  type: string;
  bound: "atMost" | "atLeast";
  adapted: Trait;
}

const COLD: Side = { id: "cold", type: "cold", bound: "atMost", adapted: "coldAdapted" };
const HEAT: Side = { id: "heat", type: "fire", bound: "atLeast", adapted: "heatAdapted" };

const BOOK = emptyRulebook("pf2e", "");

/** `step` is an index of `STEPS`, and −1 in fair weather. */
function weatherOf({ temperatureF = DEFAULT_ENVIRONMENT.temperatureF }: Environment): { side: Side; step: number } {
  const cold = STEPS.findLastIndex((step) => temperatureF <= step.cold);
  if (cold >= 0) return { side: COLD, step: cold };
  return { side: HEAT, step: STEPS.findLastIndex((step) => temperatureF >= step.heat) };
}

const common = (when: When): Pick<HazardRule, "label" | "when" | "adjust"> => ({
  label: "",
  when,
  adjust: spared(SUITED),
});

function damageRow(side: Side, step: number, when: When): HazardRule | undefined {
  const { id, hit } = STEPS[step] ?? {};
  if (!hit) return undefined;
  const onFail = [{ damage: hit.damage, type: side.type, replacedBy: "exposureDice" as const }];
  return { ...common(when), id: `${side.id}.${id}`, every: hit.every, onFail };
}

function fatigueRow(step: number, when: When): HazardRule | undefined {
  const hours = STEPS[step]?.fatigueHours;
  if (!hours) return undefined;
  return { ...common(when), id: "fatigue", every: hours * HOUR_SECONDS, onFail: [{ exhaustion: 1, onlyFirst: true }] };
}

/** The steps as they are for a creature with no heritage or clothing to ease them. */
export const PF2E_TABLE: Rulebook = {
  ...BOOK,
  kind: "temperature",
  hazards: [COLD, HEAT].flatMap((side) =>
    STEPS.flatMap((step, index) => {
      const next = STEPS[index + 1]?.[side.id];
      const short = next === undefined ? {} : { [side === COLD ? "above" : "below"]: next };
      return damageRow(side, index, { temperatureF: { [side.bound]: step[side.id], ...short } }) ?? [];
    }),
  ),
};

function hazardsIn(exposure: Exposure): Finding["hazards"] {
  const { environment, creature } = exposure;
  const { side, step } = weatherOf(environment);
  const limit = STEPS[step]?.[side.id];
  if (limit === undefined) return [];
  const when = { temperatureF: { [side.bound]: limit } };
  const adapted = traitOf(creature, side.adapted);
  const felt = step - Number(!!adapted);
  const gear = side === COLD && felt <= WORST_EASED_BY_GEAR ? traitOf(creature, "coldGear") : undefined;

  const meet = (row: HazardRule, eased?: Message): Hazard | Spared =>
    unless(
      hazardFrom(exposure, row),
      reasonToSpare(exposure, row),
      damageImmunity(creature, side.type),
      eased,
      reasonIsHarmless(exposure, row),
    );
  /** The row that the creature meets, and the place's own if it is spared that. */
  const eased = (own: HazardRule | undefined, met: HazardRule | undefined, why?: Message): Finding["hazards"] => [
    ...(own && own.id !== met?.id ? [meet(own, why)] : []),
    ...(met ? [meet(met)] : []),
  ];
  return [
    ...eased(damageRow(side, step, when), damageRow(side, felt - Number(!!gear), when), adapted ?? gear),
    ...eased(fatigueRow(step, when), fatigueRow(felt, when), adapted),
  ];
}

/** Heritages and winter clothing move a creature to a milder step, which a table cannot say. */
export const pf2eBook: Book = {
  exemptions: ["pf2e", "temperature"],
  hazardIds: [...PF2E_TABLE.hazards.map(({ id }) => `pf2e.${id}`), "pf2e.fatigue"],
  actsIn: (environment) => weatherOf(environment).step >= 0,
  assess: (environment, creature) => ({ hazards: hazardsIn({ book: BOOK, environment, creature }) }),
};
