import type { Ailment } from "../ailment.ts";
import { describeHazard } from "../describe.ts";
import type { Environment } from "../environment.ts";
import { asSeconds, type Message } from "../message.ts";
import { describeTime } from "../values.ts";
import { bonusReason, modeReason } from "./adjust.ts";
import { describeChanges, withParts } from "./effect-parts.ts";
import type { Adjustment, AilmentRule, EffectRule, HazardRule } from "./format.ts";
import { emptyRulebook, outcomeRulesOf, type Rulebook } from "./format.ts";
import { hazardFrom, isPlaceless } from "./hazards.ts";
import { ailmentsIn, describeAilments, describeMatches } from "./match.ts";
import { describeWhen, placeField, valueAt } from "./place.ts";
import { timeAsAmount } from "./readers.ts";

function describeWhere(book: Rulebook, rule: HazardRule | EffectRule): Message {
  const tests = describeWhen(book, rule.when);
  if (rule.while) {
    const data = { ailments: describeAilments(book, rule.while), tests };
    return { key: `HOSTILE.rulebook.${tests.length ? "whileWhere" : "while"}`, data };
  }
  if (tests.length) return { key: "HOSTILE.rulebook.where", data: { tests } };
  return { key: `HOSTILE.rulebook.${isPlaceless(rule) ? "nowhere" : "everywhere"}` };
}

/** What a hazard does to anyone, before its exceptions. */
function describeChecks(book: Rulebook, rule: HazardRule, afflictions: Ailment[] = []): Message[] {
  const exposure = { book, environment: {}, creature: { afflictions }, isExample: true };
  return describeHazard(hazardFrom(exposure, { ...rule, adjust: [] }));
}

function describeAdjustment(book: Rulebook, { if: matches, spared, bonus, mode, every }: Adjustment): Message[] {
  const why = describeMatches(book, matches);
  if (spared) return [{ key: "HOSTILE.rulebook.spared", data: { why } }];
  const lines = [...(bonus ? [bonusReason(bonus, why)] : []), ...(mode ? [modeReason(mode, why)] : [])];
  if (every) lines.push({ key: "HOSTILE.rulebook.otherPeriod", data: { why, period: asSeconds(every) } });
  return lines.map((text) => ({ key: "HOSTILE.rulebook.sentence", data: { text } }));
}

function describeExceptions(book: Rulebook, { adjust = [], ignoresShelter }: HazardRule | EffectRule): Message[] {
  return [
    ...adjust.flatMap((adjustment) => describeAdjustment(book, adjustment)),
    ...(ignoresShelter ? [{ key: "HOSTILE.rulebook.ignoresShelter" }] : []),
  ];
}

function changesOrNothing(changes: Message[]): Message[] {
  return changes.length ? changes : [{ key: "HOSTILE.rulebook.noChanges" }];
}

function describeRecovery({ maxLevel = 1, recovery = 0 }: AilmentRule): Message {
  if (recovery === "never" || !recovery) return { key: `HOSTILE.rulebook.recovery.${recovery || "atOnce"}` };
  const time = describeTime(timeAsAmount(recovery));
  return { key: `HOSTILE.rulebook.recovery.${maxLevel > 1 ? "byLevel" : "afterTime"}`, data: { time } };
}

export function describeAilmentRule(rule: AilmentRule): Message {
  const { label, maxLevel = 1, perLevel } = rule;
  const each = describeChanges(withParts({}, perLevel));
  const changes = changesOrNothing([
    ...describeChanges(withParts({}, rule)),
    ...(maxLevel > 1 && each.length ? [{ key: "HOSTILE.rulebook.perLevel", data: { each, maxLevel } }] : each),
  ]);
  return { key: "HOSTILE.rulebook.ailment", data: { label, changes, ends: describeRecovery(rule) } };
}

/** What ends one bout of an ailment, and the checks that it brings. */
export function describeCourse(book: Rulebook, name: string, ailment: Ailment): Message[] {
  const checks = book.hazards.filter((rule) => ailmentsIn(rule.while).includes(name));
  const ends = ailment.timed
    ? { key: "HOSTILE.rulebook.recovery.timed" }
    : describeRecovery(book.ailments[name] ?? { label: "" });
  return [ends, ...checks.flatMap((rule) => describeChecks(book, rule, [ailment]))];
}

/** Plain sentences that say where a hazard strikes, what it does, who fares differently, and what lasts. */
export function describeHazardRule(book: Rulebook, rule: HazardRule): Message[] {
  const ailments = new Set(
    outcomeRulesOf(rule).flatMap((each) => ("ailment" in each ? (book.ailments[each.ailment] ?? []) : [])),
  );
  return [
    describeWhere(book, rule),
    ...describeChecks(book, rule),
    ...describeExceptions(book, rule),
    ...[...ailments].map(describeAilmentRule),
  ];
}

export function describeEffectRule(book: Rulebook, rule: EffectRule): Message[] {
  const changes = changesOrNothing(describeChanges(withParts({}, rule)));
  return [
    describeWhere(book, rule),
    { key: "HOSTILE.rulebook.effect", data: { name: rule.label, changes } },
    ...describeExceptions(book, rule),
  ];
}

const TRAVEL_FIELDS = ["altitudeFeet", "pace", "food", "drink"] as const;

/** What this place sets besides gravity, air and temperature: "Radiation: 6". */
export function describeFeatures(books: readonly Rulebook[], environment: Environment): Message[] {
  const describeSet = (book: Rulebook, names: readonly string[]): Message[] =>
    names.flatMap((name) => {
      const value = valueAt(book, environment, name);
      return value === undefined || value === placeField(book, name)?.default
        ? []
        : describeWhen(book, { [name]: value });
    });
  const own = books
    .filter(({ id }) => environment.features?.[id])
    .flatMap((book) =>
      describeSet(
        book,
        Object.keys(book.fields).filter((name) => !book.fields[name]?.with),
      ),
    );
  return [...describeSet(emptyRulebook("", ""), TRAVEL_FIELDS), ...own];
}

/** The place without what only the GM can set off, since nobody can feel a trap. */
export function withoutTraps(books: readonly Rulebook[], environment: Environment): Environment {
  const features = Object.entries(environment.features ?? {}).map(([id, values]) => {
    const { hazards = [], effects = [] } = books.find((book) => book.id === id) ?? {};
    const felt = [...hazards.filter(({ trigger }) => trigger !== "manual"), ...effects].flatMap(({ when }) =>
      Object.keys(when),
    );
    const isTrap = (name: string): boolean => !felt.includes(name) && hazards.some(({ when }) => name in when);
    return [id, Object.fromEntries(Object.entries(values).filter(([name]) => !isTrap(name)))];
  });
  return features.length ? { ...environment, features: Object.fromEntries(features) } : environment;
}
