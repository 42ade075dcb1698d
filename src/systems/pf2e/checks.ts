import type { RollKind } from "../../foundry/game-system.ts";
import { asPf2e, type Predicate, type Statistic } from "./api.ts";

/** The statistic for each roll. The game has no bare attribute checks, and only Starfinder has Piloting. */
export const STATISTICS: Record<RollKind, string> = {
  strength: "fortitude",
  constitution: "fortitude",
  dexterity: "reflex",
  intelligence: "will",
  wisdom: "will",
  charisma: "will",
  "str.check": "athletics",
  "dex.check": "acrobatics",
  "con.check": "fortitude",
  "int.check": "society",
  "wis.check": "perception",
  "cha.check": "diplomacy",
  acrobatics: "acrobatics",
  animalHandling: "nature",
  arcana: "arcana",
  athletics: "athletics",
  deception: "deception",
  history: "society",
  insight: "perception",
  intimidation: "intimidation",
  investigation: "perception",
  medicine: "medicine",
  nature: "nature",
  perception: "perception",
  performance: "performance",
  persuasion: "diplomacy",
  religion: "religion",
  sleightOfHand: "thievery",
  stealth: "stealth",
  survival: "survival",
  lift: "athletics",
  climb: "athletics",
  swim: "athletics",
  pilot: "piloting",
};

/** Our rolls carry this slug, so that a rule element can pick them out by `check:slug:hostile-worlds`. */
export const CHECK_SLUG = "hostile-worlds";

export function statisticFor(actor: Actor, test: RollKind): Statistic | undefined {
  const { saves, skills, perception } = asPf2e(actor);
  const slug = STATISTICS[test];
  return slug === "perception" ? perception : (saves?.[slug] ?? skills?.[slug]);
}

export const tests = (actor: Actor): RollKind[] =>
  (Object.keys(STATISTICS) as RollKind[]).filter((test) => statisticFor(actor, test));

/** What the system says of the roll before the die is thrown. */
export function optionsOf(test: RollKind, { check }: Statistic): Set<string> {
  const extraRollOptions = [
    `check:statistic:${STATISTICS[test]}`,
    `check:type:${check.type.replace(/-check$/, "")}`,
    `check:slug:${CHECK_SLUG}`,
  ];
  return check.createRollOptions({ extraRollOptions });
}

export function inDomains<T>(byDomain: Record<string, T[]>, { check }: Statistic): T[] {
  return check.domains.flatMap((domain) => byDomain[domain] ?? []);
}

export const passes = ({ predicate }: { predicate?: Predicate }, options: Set<string>): boolean =>
  predicate?.test(options) ?? true;

/** Whether the sheet itself rolls twice and keeps the higher die, or the lower. If it has both, it has neither. */
export function fortuneOf(actor: Actor, test: RollKind, statistic: Statistic): "higher" | "lower" | undefined {
  const options = optionsOf(test, statistic);
  const [first, ...others] = inDomains(asPf2e(actor).synthetics.rollTwice, statistic).filter((twice) =>
    passes(twice, options),
  );
  return others.every(({ keep }) => keep === first?.keep) ? first?.keep : undefined;
}
