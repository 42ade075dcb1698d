import { type Ailment, mapAbilities } from "./ailment.ts";
import type { AilmentKind } from "./book.ts";
import type { Creature } from "./creature.ts";
import type { Environment } from "./environment.ts";
import { SLACK_SECONDS } from "./vocabulary.ts";

export function secondsToHeal(
  { left }: Ailment,
  kind: AilmentKind,
  environment: Environment,
  creature: Creature,
): number {
  if (!kind.heals?.(environment, creature)) return Infinity;
  // The book may have been edited since, to a shorter recovery.
  return Math.min(left ?? kind.fadesEvery ?? 0, kind.fadesEvery ?? Infinity);
}

function fadeByPoints(ailment: Ailment, points: number): Ailment | null {
  const abilities = mapAbilities((ability) => {
    const amount = ailment.abilities?.[ability] ?? 0;
    return Math.sign(amount) * Math.max(0, Math.abs(amount) - points);
  });
  return Object.keys(abilities).length ? { ...ailment, abilities } : null;
}

/** What is left of it after this long here: the same object if nothing has changed, and null if it has ended. */
export function aged(
  before: Ailment,
  kind: AilmentKind,
  environment: Environment,
  creature: Creature,
  seconds: number,
): Ailment | null {
  const ailment = kind.update?.(before, environment) ?? before;
  const left = secondsToHeal(ailment, kind, environment, creature) - seconds;
  if (left > SLACK_SECONDS) return left === Infinity || !seconds ? ailment : { ...ailment, left };
  const { fadesEvery, fade = fadeByPoints } = kind;
  if (!fadesEvery) return null;
  const steps = 1 + Math.floor(Math.max(0, -left) / fadesEvery);
  const faded = fade(ailment, steps);
  return faded && { ...faded, left: left + steps * fadesEvery };
}
