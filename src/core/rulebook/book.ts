import { type Ailment, mapAbilities } from "../ailment.ts";
import type { AilmentKind, Book } from "../book.ts";
import { type Creature, isNative } from "../creature.ts";
import type { Finding } from "../finding.ts";
import { verbatim } from "../message.ts";
import type { StandingEffect } from "../standing-effect.ts";
import { type Exposure, reasonToSpare } from "./adjust.ts";
import { type AilmentRule, type EffectRule, type HazardRule, outcomeRulesOf, type Rulebook } from "./format.ts";
import { hazardsOf } from "./hazards.ts";
import { holds } from "./place.ts";

const exemptionsOf = ({ id, kind }: Rulebook): string[] => (kind ? [id, kind] : [id]);

function reaches(exposure: Exposure, rule: HazardRule | EffectRule): boolean {
  return holds(exposure.book, rule.when, exposure.environment) && !reasonToSpare(exposure, rule);
}

function effectFrom(id: string, rule: Omit<EffectRule, "id" | "when">, creature: Creature): StandingEffect {
  const { label, speed = 1, abilities, condition } = rule;
  return {
    id,
    name: verbatim(label),
    ...(speed !== 1 && { speed }),
    ...(condition && !creature.conditionImmunities?.includes(condition) && { conditions: [condition] }),
    abilities,
  };
}

function ailmentKind(book: Rulebook, name: string, ailment: AilmentRule): AilmentKind {
  const { label, maxLevel = 1, condition, perLevel, recovery = 0 } = ailment;
  const levelOf = ({ level = 1 }: Ailment): number => Math.min(level, maxLevel);
  const atLevel = (level: number): Omit<Ailment, "id"> => ({
    name: verbatim(label),
    level,
    ...(condition && { conditions: [condition] }),
    ...(perLevel?.abilities && { abilities: mapAbilities((ability) => level * (perLevel.abilities?.[ability] ?? 0)) }),
  });
  const causes = book.hazards.filter((rule) =>
    outcomeRulesOf(rule).some((outcome) => "ailment" in outcome && outcome.ailment === name),
  );
  const kind: AilmentKind = {
    start: (had) => ({
      ...atLevel(Math.min(maxLevel, had ? levelOf(had) + 1 : 1)),
      ...(recovery !== "never" && { left: recovery }),
    }),
    effect(ailment, creature) {
      const level = levelOf(ailment);
      const speed = Number(((perLevel?.speed ?? 1) ** level).toFixed(6));
      return effectFrom(ailment.id, { label, condition, speed, abilities: atLevel(level).abilities }, creature);
    },
  };
  if (recovery === "never") return { ...kind, permanent: true };
  return {
    ...kind,
    fadesEvery: recovery,
    fade: (ailment, steps) => (levelOf(ailment) > steps ? { ...ailment, ...atLevel(levelOf(ailment) - steps) } : null),
    heals: (environment, creature) =>
      isNative(creature) ||
      exemptionsOf(book).some((id) => creature.exempt?.includes(id)) ||
      !causes.some((rule) => reaches({ book, environment, creature }, rule)),
  };
}

function standingChanges(exposure: Exposure): Omit<Finding, "hazards"> {
  const { book, creature } = exposure;
  const effects = book.effects
    .filter((rule) => reaches(exposure, rule))
    // An ailment of the same name has an effect of its own.
    .map((rule) => effectFrom(`${book.id}.${rule.id}${rule.id in book.ailments ? ".effect" : ""}`, rule, creature));
  if (!effects.length) return {};
  const sum = (ability: "str" | "dex" | "con"): number =>
    effects.reduce((total, { abilities }) => total + (abilities?.[ability] ?? 0), 0);
  const speed = effects.reduce((total, effect) => total * (effect.speed ?? 1), 1);
  return { effects, modifiers: { speed, abilities: { str: sum("str"), dex: sum("dex"), con: sum("con") } } };
}

/** Makes a rulebook's data ready to run. */
export function bookFrom(book: Rulebook): Book {
  const rules = [...book.hazards, ...book.effects];
  return {
    exemptions: exemptionsOf(book),
    hazardIds: book.hazards.map(({ id }) => `${book.id}.${id}`),
    actsIn: (environment) => rules.some(({ when }) => holds(book, when, environment)),
    assess(environment, creature) {
      const exposure = { book, environment, creature };
      return { hazards: hazardsOf(exposure), ...standingChanges(exposure) };
    },
    afflictions: Object.fromEntries(
      Object.entries(book.ailments).map(([name, ailment]) => [`${book.id}.${name}`, ailmentKind(book, name, ailment)]),
    ),
  };
}
