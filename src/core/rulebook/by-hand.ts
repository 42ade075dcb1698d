// What a person does to a creature at a button: set off a `manual` hazard, or change an ailment.
import { isNative } from "../creature.ts";
import { defineHazard, hasTrigger, type Hazard } from "../hazard.ts";
import { levelOf } from "../gate.ts";
import { ailmentName } from "../names.ts";
import { WRITTEN_KINDS } from "../outcomes/index.ts";
import { exemptionsOf } from "./ailments.ts";
import { ailmentOf, type Exposure } from "./exposure.ts";
import type { HazardRule, Rulebook } from "./format.ts";
import { meet } from "./hazards.ts";
import { hasAilments } from "./match.ts";

export interface ManualHazard {
  id: string;
  book: Rulebook;
  rule: HazardRule;
}

export function manualHazardsIn(books: readonly Rulebook[]): ManualHazard[] {
  return books.flatMap((book) =>
    book.hazards.flatMap((rule) => (hasTrigger(rule, "manual") ? { id: `${book.id}.${rule.id}`, book, rule } : [])),
  );
}

/** The hazard as it strikes this creature once, whatever its `when` says. Undefined if the creature is spared. */
export function setOff(exposure: Exposure, rule: HazardRule): Hazard | undefined {
  const { book, creature } = exposure;
  const isExempt = isNative(creature) || exemptionsOf(book).some((id) => creature.exempt?.includes(id));
  const hazard = (rule.while ? hasAilments(exposure, rule.while) : !isExempt) && meet(exposure, rule);
  return hazard && !("reason" in hazard) ? { ...hazard, trigger: "event" } : undefined;
}

/** A hazard with no save that takes one of the book's ailments to this level. Undefined if it is there already. */
export function changeOfLevel(exposure: Exposure, name: string, level: number): Hazard | undefined {
  const named = ailmentOf(exposure.book, name);
  const levels = level - levelOf(exposure.creature.afflictions, named.id);
  const outcome = levels && WRITTEN_KINDS.ailment.toOutcome({ ailment: name, levels }, exposure);
  if (!outcome) return undefined;
  const cause = { key: "HOSTILE.cause.byGm" };
  return defineHazard({
    id: named.id,
    name: ailmentName(named),
    trigger: "event",
    periodSeconds: 0,
    cause,
    onFail: [outcome],
  });
}
