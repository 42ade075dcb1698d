import type { Ailment } from "../ailment.ts";
import type { AilmentKind } from "../book.ts";
import { isNative } from "../creature.ts";
import { ailmentName } from "../names.ts";
import { mostOf } from "../values.ts";
import { reasonToSpare } from "./adjust.ts";
import { describeCourse } from "./describe.ts";
import { withParts } from "./effect-parts.ts";
import { ailmentOf, nameFrom } from "./exposure.ts";
import { type AilmentRule, outcomeRulesOf, type Rulebook } from "./format.ts";
import { isPlaceless } from "./hazards.ts";
import { holds } from "./place.ts";
import { timeAsAmount } from "./readers.ts";

export const exemptionsOf = ({ id, kind }: Rulebook): string[] => (kind ? [id, kind] : [id]);

/** Makes one of a rulebook's ailments ready to run. */
export function ailmentKind(book: Rulebook, name: string, rule: AilmentRule): AilmentKind {
  const { maxLevel = 1, perLevel, recovery = 0 } = rule;
  const levelOf = ({ level = 1 }: Ailment): number => Math.min(level, maxLevel);
  const partsAt = (level: number, creature = {}): ReturnType<typeof withParts> =>
    withParts(withParts({}, rule, creature), perLevel, creature, level);
  const atLevel = (level: number): Omit<Ailment, "id"> => {
    const { conditions, abilities } = partsAt(level);
    return { ...nameFrom(rule.label), level, ...(conditions && { conditions }), ...(abilities && { abilities }) };
  };
  const isRolled = typeof recovery === "string";
  const fadesEvery = recovery === "never" ? undefined : mostOf(timeAsAmount(recovery));
  const kind: AilmentKind = {
    start: (had, _totals, { levels = 1, fields }) => ({
      ...atLevel(Math.min(maxLevel, (had ? levelOf(had) : 0) + levels)),
      ...(fadesEvery !== undefined && { left: (isRolled && had?.fadesEvery) || fadesEvery }),
      ...(isRolled && had?.fadesEvery && { fadesEvery: had.fadesEvery }),
      ...(had?.passes && { passes: had.passes }),
      ...((had?.fields ?? fields) && { fields: had?.fields ?? fields }),
    }),
    fade: (ailment, steps) => (levelOf(ailment) > steps ? { ...ailment, ...atLevel(levelOf(ailment) - steps) } : null),
    effect: (ailment, creature) => ({
      id: ailment.id,
      name: ailmentName(ailmentOf(book, name)),
      ailment: { ...(maxLevel > 1 && { level: levelOf(ailment) }), lines: describeCourse(book, name, ailment) },
      ...partsAt(levelOf(ailment), creature),
    }),
  };
  if (fadesEvery === undefined) return { ...kind, permanent: true };
  const causes = book.hazards.filter(
    (hazard) =>
      !hazard.while &&
      !isPlaceless(hazard) &&
      outcomeRulesOf(hazard).some(
        (outcome) => "ailment" in outcome && outcome.ailment === name && (outcome.levels ?? 1) > 0,
      ),
  );
  return {
    ...kind,
    fadesEvery,
    heals(environment, creature) {
      // An exception for those who have the ailment must not end it.
      const exposure = { book, environment, creature: { ...creature, afflictions: [] } };
      const isCaused = causes.some((cause) => holds(book, cause.when, environment) && !reasonToSpare(exposure, cause));
      return !isCaused || isNative(creature) || exemptionsOf(book).some((id) => creature.exempt?.includes(id));
    },
  };
}
