import { groupBy } from "../../core/plain-data.ts";
import { entryOf } from "../../core/plain-data.ts";
import { type RollChange, type RollName, rollNamed, sumOf } from "../../core/rolls.ts";
import { flatSum } from "../generic/roll.ts";
import { type Dialect, ownRoll } from "./dialects.ts";

const GROUPS = {
  attack: ["attack"],
  rangedAttack: ["rattack"],
  save: ["fort", "ref", "will"],
  check: ["allChecks", "skills"],
  initiative: ["init"],
  ac: ["ac"],
};

function targetsFor(dialect: Dialect, on: RollChange["on"]): string[] {
  const group = entryOf(GROUPS, on);
  const roll = rollNamed(on as RollName);
  if (group || roll === "flat") return group ?? [];
  const { kind, id } = ownRoll(dialect, roll);
  return { save: [id], check: [`${id}Checks`, `${id}Skills`], skill: [`skill.${id}`] }[kind];
}

/** What effects' changes to rolls add to each of the system's targets. */
export function rollAdditions(dialect: Dialect, changes: RollChange[]): [target: string, amount: number][] {
  const reached = changes.flatMap((change) => targetsFor(dialect, change.on).map((target) => ({ ...change, target })));
  return Array.from(
    groupBy(reached, ({ target }) => target),
    ([target, all]) => [target, flatSum(sumOf(all))],
  );
}
