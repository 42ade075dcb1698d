import { describeChanges, describeHazard } from "../describe.ts";
import type { Environment } from "../environment.ts";
import { asSeconds, type Message } from "../message.ts";
import { listOf } from "../plain-data.ts";
import { bonusReason, CREATURE_TESTS, describeSwimming, describeTest, modeReason } from "./adjust.ts";
import { type Adjustment, type AilmentRule, type EffectRule, type HazardRule, type Match } from "./format.ts";
import { outcomeRulesOf, type Rulebook, type When } from "./format.ts";
import { hazardFrom } from "./hazards.ts";
import { describeWhen, eitherOf, together, valueAt } from "./place.ts";

function describeWhere(book: Rulebook, when: When): Message {
  const tests = describeWhen(book, when);
  return tests.length ? { key: "HOSTILE.rulebook.where", data: { tests } } : { key: "HOSTILE.rulebook.everywhere" };
}

function describeMatch(book: Rulebook, match: Match): Message {
  const tests = CREATURE_TESTS.filter((test) => match[test]).map((test) =>
    eitherOf(listOf<string>(match[test]).map((value) => describeTest(book, test, value))),
  );
  tests.push(...describeSwimming(match));
  const place = describeWhen(book, match.place ?? {});
  if (!tests.length || !place.length) return together([...tests, ...place]);
  return { key: "HOSTILE.rulebook.onlyWhere", data: { tests, place } };
}

function describeAdjustment(book: Rulebook, { if: matches, spared, bonus, mode, every }: Adjustment): Message[] {
  const why = eitherOf(listOf(matches).map((match) => describeMatch(book, match)));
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

export function describeAilmentRule({ label, maxLevel = 1, condition, perLevel, recovery = 0 }: AilmentRule): Message {
  const each = describeChanges(perLevel ?? {});
  const changes = changesOrNothing([
    ...describeChanges({ conditions: listOf(condition) }),
    ...(maxLevel > 1 && each.length ? [{ key: "HOSTILE.rulebook.perLevel", data: { each, maxLevel } }] : each),
  ]);
  const how = recovery === "never" ? "never" : !recovery ? "atOnce" : maxLevel > 1 ? "byLevel" : "afterTime";
  const ends = { key: `HOSTILE.rulebook.recovery.${how}`, data: { time: asSeconds(Number(recovery) || 0) } };
  return { key: "HOSTILE.rulebook.ailment", data: { label, changes, ends } };
}

/** Plain sentences that say where a hazard strikes, what it does, who fares differently, and what lasts. */
export function describeHazardRule(book: Rulebook, rule: HazardRule): Message[] {
  const ailments = new Set(
    outcomeRulesOf(rule).flatMap((each) => ("ailment" in each ? (book.ailments[each.ailment] ?? []) : [])),
  );
  return [
    describeWhere(book, rule.when),
    ...describeHazard(hazardFrom({ book, environment: {}, creature: {} }, { ...rule, adjust: [] })),
    ...describeExceptions(book, rule),
    ...[...ailments].map(describeAilmentRule),
  ];
}

export function describeEffectRule(book: Rulebook, rule: EffectRule): Message[] {
  const changes = changesOrNothing(describeChanges({ ...rule, conditions: listOf(rule.condition) }));
  return [
    describeWhere(book, rule.when),
    { key: "HOSTILE.rulebook.effect", data: { name: rule.label, changes } },
    ...describeExceptions(book, rule),
  ];
}

/** The books' own fields that this place has moved from their defaults: "Radiation: 6". */
export function describeFeatures(books: readonly Rulebook[], environment: Environment): Message[] {
  return books
    .filter(({ id }) => environment.features?.[id])
    .flatMap((book) =>
      Object.entries(book.fields).flatMap(([name, field]) => {
        const value = valueAt(book, environment, name) ?? field.default;
        return value === field.default ? [] : describeWhen(book, { [name]: value });
      }),
    );
}
