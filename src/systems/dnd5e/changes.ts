import type { RollChange } from "../../core/rolls.ts";
import { effectFlag, isOurs } from "../generic/carried.ts";
import { listAt, numberAt } from "../generic/data.ts";

/** Foundry 14's names for a change, at the index of Foundry 13's mode. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"] as const;

export interface Change {
  key: string;
  type: string;
  value: string;
  priority: number;
}

/** What our effects do to its rolls just now. */
export const carriedRolls = (actor: Actor): { rolls?: RollChange[] }[] =>
  actor.appliedEffects.flatMap((effect) => effectFlag.read(effect) ?? []);

/** dnd5e 6 decides whether a change with `conditions` applies, often only as a roll is made. */
function isConditional(change: object): boolean {
  const { conditions } = change as { conditions?: unknown };
  return !!conditions && !/^(""|"?(\{}|\[])"?)$/.test(JSON.stringify(conditions));
}

type Found = Change & { source: string; isConditional: boolean };

/** The changes that active effects always make to matching keys, in the order that they apply. */
export const changesTo = (actor: Actor, keys: RegExp, ours = false): Found[] =>
  possibleChangesTo(actor, keys, ours).filter((change) => !change.isConditional);

/** With those that apply only at times. */
export function possibleChangesTo(actor: Actor, keys: RegExp, ours = false): Found[] {
  return actor.appliedEffects
    .filter((effect) => isOurs(effect) === ours)
    .flatMap((effect) =>
      (game.release.generation >= 14 ? listAt<Change>(effect, "changes") : effect.changes)
        .filter(({ key }) => keys.test(key))
        .map((change) => {
          const type = "type" in change ? change.type : (CHANGE_TYPES[change.mode] ?? "");
          const priority = change.priority ?? 10 * CHANGE_TYPES.findIndex((known) => known === type);
          const found = { key: change.key, type, value: String(change.value), priority };
          return { ...found, source: effect.name, isConditional: isConditional(change) };
        }),
    )
    .sort((a, b) => a.priority - b.priority);
}

/** Ours are added last, so taking them off again is exact. */
export function ownScore(actor: Actor, ability: string): number {
  const ours = changesTo(actor, new RegExp(`\\.${ability}\\.value$`), true);
  return ours.reduce((score, { value }) => score - Number(value), numberAt(actor, `abilities.${ability}.value`) ?? NaN);
}
