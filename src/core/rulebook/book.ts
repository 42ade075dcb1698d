import type { Book } from "../book.ts";
import type { Finding } from "../finding.ts";
import { verbatim } from "../message.ts";
import type { StandingEffect } from "../standing-effect.ts";
import { reasonToSpare } from "./adjust.ts";
import { ailmentKind, exemptionsOf } from "./ailments.ts";
import { withParts } from "./effect-parts.ts";
import type { Exposure } from "./exposure.ts";
import type { EffectRule, Rulebook } from "./format.ts";
import { applies, hazardsOf, heldHazards, isPlaceless } from "./hazards.ts";
import { holds } from "./place.ts";

function effectsOf(exposure: Exposure, rules: EffectRule[]): StandingEffect[] {
  const { book, creature } = exposure;
  return rules
    .filter((rule) => applies(exposure, rule) && !reasonToSpare(exposure, rule))
    .map((rule) => {
      // An ailment of the same name has an effect of its own.
      const id = `${book.id}.${rule.id}${rule.id in book.ailments ? ".effect" : ""}`;
      return withParts({ id, name: verbatim(rule.label) }, rule, creature);
    });
}

function standingChanges(effects: StandingEffect[]): Omit<Finding, "hazards"> {
  if (!effects.length) return {};
  const sum = (ability: "str" | "dex" | "con"): number =>
    effects.reduce((total, { abilities }) => total + (abilities?.[ability] ?? 0), 0);
  const speed = effects.reduce((total, effect) => total * (effect.speed ?? 1), 1);
  return { effects, modifiers: { speed, abilities: { str: sum("str"), dex: sum("dex"), con: sum("con") } } };
}

/** Makes a rulebook's data ready to run. */
export function bookFrom(book: Rulebook): Book {
  const ofPlaces = book.effects.filter((rule) => !rule.while);
  const ofAilments = book.effects.filter((rule) => rule.while);
  const placed = [...book.hazards.filter((rule) => !rule.while && !isPlaceless(rule)), ...ofPlaces];
  return {
    exemptions: exemptionsOf(book),
    hazardIds: book.hazards.map(({ id }) => `${book.id}.${id}`),
    actsIn: (environment) => placed.some(({ when }) => holds(book, when, environment)),
    assess(environment, creature) {
      const exposure = { book, environment, creature };
      const hazards = hazardsOf(exposure);
      return { hazards, held: heldHazards(exposure, hazards), ...standingChanges(effectsOf(exposure, ofPlaces)) };
    },
    lastingEffects: (creature, environment) => effectsOf({ book, environment, creature }, ofAilments),
    afflictions: Object.fromEntries(
      Object.entries(book.ailments).map(([name, ailment]) => [`${book.id}.${name}`, ailmentKind(book, name, ailment)]),
    ),
  };
}
