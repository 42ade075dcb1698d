import { typeOf } from "../creature.ts";
import { conditionImmunity, damageImmunity, damageName } from "../finding.ts";
import { type Gate, hasLevels, isOpen, type LevelTests } from "../gate.ts";
import { type Message, verbatim } from "../message.ts";
import { ailmentName } from "../names.ts";
import { entryOf, listOf } from "../plain-data.ts";
import { CONDITIONS, type Trait } from "../vocabulary.ts";
import { ailmentOf, type Exposure } from "./exposure.ts";
import type { AilmentTest, Match, Rulebook } from "./format.ts";
import { describeCount, describeWhen, eitherOf, holds, together } from "./place.ts";

const NOT_DAMAGE: string[] = ["exhaustion", ...CONDITIONS];

const kindOfHarm = (value: string): Message =>
  NOT_DAMAGE.includes(value) ? { key: `HOSTILE.condition.${value}` } : damageName(value);

interface CreatureTest {
  has(exposure: Exposure, value: string): unknown;
  describe(value: string, book: Rulebook): Message;
}

const TESTS = {
  trait: {
    has: ({ book, creature }, name) =>
      creature.traits?.includes((entryOf(book.traits, name) ? `${book.id}.${name}` : name) as Trait),
    describe(name, { traits }) {
      const own = entryOf(traits, name);
      return own ? verbatim(own.label) : { key: `HOSTILE.trait.${name}` };
    },
  },
  armor: {
    has: ({ creature }, armor) => (creature.armor ?? "none") === armor,
    describe: (armor) => ({ key: `HOSTILE.armor.${armor}` }),
  },
  size: {
    has: ({ creature }, size) => (creature.size ?? "medium") === size,
    describe: (size) => ({ key: `HOSTILE.size.${size}` }),
  },
  type: {
    has: ({ creature }, type) => typeOf(creature) === type,
    describe: (type) => ({ key: `HOSTILE.creatureType.${type}` }),
  },
  resists: {
    has: ({ creature }, type) => creature.resistances?.includes(type) || damageImmunity(creature, type),
    describe: (type) => ({ key: "HOSTILE.reason.resistant", data: { to: kindOfHarm(type) } }),
  },
  immune: {
    has: ({ creature }, harm) => (NOT_DAMAGE.includes(harm) ? conditionImmunity : damageImmunity)(creature, harm),
    describe: (harm) => ({ key: "HOSTILE.reason.immune", data: { to: kindOfHarm(harm) } }),
  },
} satisfies Record<string, CreatureTest>;

/** The keys of an `if` that take a word, or a list of words. */
export const CREATURE_TESTS = Object.keys(TESTS) as (keyof typeof TESTS)[];

/** The keys that take true or false. */
export const CREATURE_SWITCHES = ["swims", "flying"] as const;

const alternativesIn = (test: AilmentTest): LevelTests[] =>
  listOf(test).map((each) => (typeof each === "string" ? { [each]: { atLeast: 1 } } : each));

/** The names of the ailments that a test is about. */
export const ailmentsIn = (test: AilmentTest = []): string[] => alternativesIn(test).flatMap(Object.keys);

function levelTests({ id }: Rulebook, test: AilmentTest): LevelTests[] {
  return alternativesIn(test).map((tests) =>
    Object.fromEntries(Object.entries(tests).map(([name, levels]) => [`${id}.${name}`, levels])),
  );
}

export const hasAilments = ({ book, creature }: Exposure, test: AilmentTest): boolean =>
  levelTests(book, test).some((tests) => hasLevels(creature.afflictions, tests));

/** "Fever", or "Fever at level 2 or more". */
export function describeAilments(book: Rulebook, test: AilmentTest): Message {
  const named = (name: string): Message => ailmentName(ailmentOf(book, name));
  const atLevels = (tests: LevelTests): Message[] =>
    Object.entries(tests).map(([name, levels]) => ({
      key: "HOSTILE.rulebook.atLevel",
      data: { ailment: named(name), level: describeCount(levels) },
    }));
  return eitherOf(listOf(test).map((each) => (typeof each === "string" ? named(each) : together(atLevels(each)))));
}

function describeState(book: Rulebook, match: Match): Message[] {
  const { ailment, exhaustion, not } = match;
  const asked = CREATURE_SWITCHES.filter((key) => match[key] !== undefined);
  const level = exhaustion === undefined ? undefined : describeCount(exhaustion);
  return [
    ...asked.map((key) => ({ key: `HOSTILE.reason.${key}.${match[key]}` })),
    ...(ailment ? [describeAilments(book, ailment)] : []),
    ...(level ? [{ key: "HOSTILE.rulebook.exhaustionAt", data: { level } }] : []),
    ...(not ? [{ key: "HOSTILE.rulebook.not", data: { what: describeMatches(book, not) } }] : []),
  ];
}

/** All that an `if` asks for, in words. */
export function describeMatches(book: Rulebook, matches: Match | Match[]): Message {
  const describe = (match: Match): Message => {
    const words = CREATURE_TESTS.filter((test) => match[test]).map((test) =>
      eitherOf(listOf<string>(match[test]).map((value) => TESTS[test].describe(value, book))),
    );
    const tests = [...words, ...describeState(book, match)];
    const place = describeWhen(book, match.place ?? {});
    if (!tests.length || !place.length) return together([...tests, ...place]);
    return { key: "HOSTILE.rulebook.onlyWhere", data: { tests, place } };
  };
  return eitherOf(listOf(matches).map(describe));
}

const firstFitting = (exposure: Exposure, match: Match, test: keyof typeof TESTS): string | undefined =>
  listOf<string>(match[test]).find((value) => TESTS[test].has(exposure, value));

/** Tests all that no outcome can change, and gives what is left to test. With no gate, it does not fit. */
export function gatesOf(exposure: Exposure, matches: Match | Match[]): Gate[] {
  const { book, environment, creature } = exposure;
  return listOf(matches).flatMap((match) => {
    const { place, ailment, exhaustion, not } = match;
    const fits =
      (!place || holds(book, place, environment)) &&
      CREATURE_SWITCHES.every((key) => match[key] === undefined || match[key] === !!creature[key]) &&
      CREATURE_TESTS.every((test) => match[test] === undefined || firstFitting(exposure, match, test));
    if (!fits) return [];
    const barred = not ? gatesOf(exposure, not) : [];
    if (barred.some(isAlwaysOpen)) return [];
    return {
      ...(ailment && { levels: levelTests(book, ailment) }),
      ...(exhaustion !== undefined && { exhaustion }),
      ...(barred.length > 0 && { not: barred }),
    };
  });
}

export const testsExhaustion = (matches: Match | Match[] = []): boolean =>
  listOf(matches).some(({ exhaustion, not }) => exhaustion !== undefined || testsExhaustion(not));

export const isAlwaysOpen = (gate: Gate): boolean => !Object.keys(gate).length;

/** Why the first match that fits does so. The place is the reason only where nothing is asked of the creature. */
export function reasonToMatch(exposure: Exposure, matches: Match | Match[]): Message | undefined {
  const { book, creature } = exposure;
  const match = listOf(matches).find((each) => isOpen(gatesOf(exposure, each), creature));
  if (!match) return undefined;
  const reasons = CREATURE_TESTS.flatMap((test) => {
    const value = firstFitting(exposure, match, test);
    if (value === undefined) return [];
    return (test === "resists" && damageImmunity(creature, value)) || TESTS[test].describe(value, book);
  });
  reasons.unshift(...describeState(book, match));
  return together(reasons.length ? reasons : describeWhen(book, match.place ?? {}));
}
