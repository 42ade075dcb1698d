import { modifierOf } from "../../core/creature.ts";
import { isSheetRoll, partsOf } from "../../core/rolls.ts";
import { bonusField, type Profile } from "../../engine/profile.ts";
import { setting } from "../../foundry/storage/settings.ts";
import type { RollKind } from "../../foundry/game-system.ts";
import { numberAt } from "./data.ts";
import type { Ability } from "../../core/vocabulary.ts";

export const PATH_NAMES = ["hp", "tempHp", "save", "agility", "survival"] as const;
export type PathName = (typeof PATH_NAMES)[number];

/** Where a system keeps each number, under `system`. */
export type Paths = Partial<Record<PathName | RollKind | "fly" | "speed", string>>;

/** The rolls that have a path in the settings. */
const NAMED: Partial<Record<RollKind, "save" | "agility" | "survival">> = {
  constitution: "save",
  acrobatics: "agility",
  survival: "survival",
};

/** Stands for `str`, `dex` and so on in the path of the save, so that one path serves all six. */
const ANY_ABILITY = "{ability}";

const typedPath = (name: PathName): string =>
  setting(`${name}Path`)
    .trim()
    .replace(/^(@|system\.)/, "");

/** The GM's word comes first, so that a world can outlive a system's change of schema. */
export function pathOf(known: Paths, name: PathName): string | undefined {
  return typedPath(name).replaceAll(ANY_ABILITY, "con") || known[name];
}

function savePathOf(ability: Ability): string | undefined {
  const path = typedPath("save");
  return path.includes(ANY_ABILITY) ? path.replaceAll(ANY_ABILITY, ability) : undefined;
}

/** The number typed in the creature's profile, else the one on its sheet. A typed score serves for its ability's check. */
export function bonusOf(known: Paths, actor: Actor, profile: Profile, test: RollKind): number | null {
  if (!isSheetRoll(test)) return numberAt(actor, known[test]);
  const { kind, ability } = partsOf(test);
  const name = NAMED[test];
  const path = name ? pathOf(known, name) : ((kind === "save" ? savePathOf(ability) : undefined) ?? known[test]);
  const hasScore = kind === "check" && profile.scores?.[ability] !== undefined;
  return (
    profile[bonusField(test)] ??
    numberAt(actor, path) ??
    (hasScore ? modifierOf({ scores: profile.scores }, ability) : null)
  );
}
