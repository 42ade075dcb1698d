import type { Book } from "../../core/book.ts";
import type { Creature } from "../../core/creature.ts";
import { DEFAULT_ENVIRONMENT, type Environment } from "../../core/environment.ts";
import { type Finding, type Spared, unless } from "../../core/finding.ts";
import { isRange, passes } from "../../core/gate.ts";
import { defineHazard, type Hazard } from "../../core/hazard.ts";
import type { RuleOptions } from "../../core/options.ts";
import { isSame } from "../../core/plain-data.ts";
import { reasonToSpare } from "../../core/rulebook/adjust.ts";
import { exemptionsOf } from "../../core/rulebook/ailments.ts";
import { type HazardRule, outcomeRulesOf, RESULTS, type Rulebook } from "../../core/rulebook/format.ts";
import { hazardFrom, meet } from "../../core/rulebook/hazards.ts";
import { holds } from "../../core/rulebook/place.ts";
import { climateOf } from "../climate.ts";
import { type Original, originals } from "./originals.ts";

// Some of our hazards need code, which a copy cannot hold. So the original still runs, and only what the GM has changed
// in the copy is laid over it.

interface HouseRule {
  book: Rulebook;
  copy: HazardRule;
}

type Compared = HouseRule & Original;

/** The ailments that a hazard gives, without their labels. */
export function ailmentsOf({ ailments }: Rulebook, rule: HazardRule): Record<string, object> {
  const names = outcomeRulesOf(rule).flatMap((outcome) => ("ailment" in outcome ? outcome.ailment : []));
  return Object.fromEntries(names.map((name) => [name, { ...ailments[name], label: undefined }]));
}

/** The house rules that bear on this set of climate rules, each beside what it was copied from. */
function comparedIn(rules: HouseRule[], environment: Environment, options: RuleOptions): Compared[] {
  const climate = climateOf(environment);
  const all = originals(options, climate);
  return rules.flatMap((rule) => {
    const original = all.find(({ id }) => id === rule.copy.replaces);
    return original && passes(rule.copy.when.climateRules ?? climate, climate) ? { ...rule, ...original } : [];
  });
}

function changed(
  { book, copy, table, row }: Compared,
  found: Hazard | Spared,
  environment: Environment,
  creature: Creature,
): Hazard | Spared {
  const differs = (...keys: (keyof HazardRule)[]): boolean => keys.some((key) => !isSame(copy[key], row[key]));
  const exposure = { book, environment, creature };
  const hasNewExceptions = differs("adjust", "ignoresShelter");
  if ("reason" in found) {
    const wasExcepted = hasNewExceptions && reasonToSpare({ ...exposure, book: table }, row);
    return wasExcepted ? { ...meet(exposure, copy), id: found.id } : found;
  }
  const { name, save, onPass, onFail, onCriticalPass, onCriticalFail, ...own } = hazardFrom(exposure, copy);
  const { trigger, periodSeconds, onsetSeconds, onsetDice, resetSeconds, everyFeet } = own;
  const hasNewResults = differs(...RESULTS) || !isSame(ailmentsOf(book, copy), ailmentsOf(table, row));
  const hasNewPeriods = hasNewExceptions && [copy, row].some(({ adjust }) => adjust?.some(({ every }) => every));
  const hasNewTiming = hasNewPeriods || differs("trigger", "every", "everyFeet", "onset");
  const hazard = defineHazard({
    ...found,
    name,
    ...(differs("when") && { cause: own.cause }),
    ...(hasNewTiming && { trigger, periodSeconds, onsetSeconds, onsetDice, resetSeconds, everyFeet }),
    ...((hasNewExceptions || differs("save")) && { save }),
    ...(hasNewResults && { onPass, onFail, onCriticalPass, onCriticalFail }),
  });
  return unless(hazard, hasNewExceptions && reasonToSpare(exposure, copy));
}

const MILD_F = DEFAULT_ENVIRONMENT.temperatureF;

/** The temperature just outside a band, on its mild side. */
function milderThan({ when: { temperatureF: band } }: HazardRule): number | undefined {
  if (!isRange(band)) return undefined;
  const [low, high] = [
    band.above ?? (band.atLeast ?? -Infinity) - 0.01,
    band.below ?? (band.atMost ?? Infinity) + 0.01,
  ];
  return high < MILD_F ? high : low;
}

const isNarrowed = ({ book, copy, table, row }: Compared, place: Environment): boolean =>
  holds(table, row.when, place) && !holds(book, copy.when, place);

const isWidened = ({ book, copy, table, row }: Compared, place: Environment): boolean =>
  !holds(table, row.when, place) && holds(book, copy.when, place);

/** Whether a band that was widened to reach this place is worse than the one that is found here. */
function outranks(rule: Compared, { id }: Hazard | Spared, place: Environment): boolean {
  const { table, row } = rule;
  const other = table.hazards.find((each) => `${table.id}.${each.id}` === id);
  const distance = (band: HazardRule): number => Math.abs((milderThan(band) ?? NaN) - MILD_F);
  return !!other && isWidened(rule, place) && distance(other) < distance(row);
}

function withHouseRules(book: Book, rules: HouseRule[]): Book {
  if (!rules.some(({ copy }) => book.hazardIds.includes(copy.replaces ?? ""))) return book;
  function assess(environment: Environment, creature: Creature, options: RuleOptions): Finding {
    const finding = book.assess(environment, creature, options);
    const compared = comparedIn(rules, environment, options);
    const gone = compared.filter(
      (rule) => isNarrowed(rule, environment) && finding.hazards.some(({ id }) => id === rule.id),
    );
    const kept = finding.hazards.filter(
      (found) =>
        !gone.some(({ id }) => id === found.id) && !compared.some((rule) => outranks(rule, found, environment)),
    );
    const hazards = kept.map((found) => {
      const rule = compared.find(({ id }) => id === found.id);
      return rule ? changed(rule, found, environment, creature) : found;
    });
    // Where nothing is left of a band, the next milder one takes its place.
    const [first] = gone;
    const hasBand = first?.table.hazards.some((row) => kept.some(({ id }) => id === `${first.table.id}.${row.id}`));
    const temperatureF = first && !hasBand ? milderThan(first.row) : undefined;
    if (temperatureF === undefined) return { ...finding, hazards };
    const milder = assess({ ...environment, temperatureF }, creature, options).hazards;
    return { ...finding, hazards: [...milder.filter(({ id }) => !kept.some((found) => found.id === id)), ...hazards] };
  }
  return { ...book, assess };
}

/** Runs a copy in the places that its original does not reach. */
function beyondOriginal(rule: HouseRule): Book {
  const { book, copy } = rule;
  const reaches = (place: Environment, options: RuleOptions = {}): boolean =>
    holds(book, copy.when, place) && comparedIn([rule], place, options).every((each) => isWidened(each, place));
  return {
    exemptions: exemptionsOf(book),
    hazardIds: [],
    actsIn: reaches,
    assess: (environment, creature, options) => ({
      hazards: reaches(environment, options) ? [meet({ book, environment, creature }, copy)] : [],
    }),
  };
}

/** Our books, as the house rules among these rulebooks change them. */
export function underHouseRules(ours: Book[], rulebooks: readonly Rulebook[]): Book[] {
  const rules = rulebooks.flatMap((book) => book.hazards.flatMap((copy) => (copy.replaces ? { book, copy } : [])));
  return [...ours.map((book) => withHouseRules(book, rules)), ...rules.map(beyondOriginal)];
}
