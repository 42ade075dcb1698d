import * as v from "valibot";
import type { StandingEffect } from "../../core/standing-effect.ts";
import { defineFlag } from "../../foundry/storage/flags.ts";
import { type DocumentChanges, differenceOf, isOurs, wanted } from "../generic/carried.ts";
import { at, itemsOf } from "../generic/data.ts";
import { type Look, lookOf } from "../generic/look.ts";
import { ICON, markName } from "../generic/statuses.ts";
import { type Dialect, statusIn } from "./dialects.ts";

// Buffs that change nothing, and only show something on the sheet and the token.

/** On a buff: the status that it stands for, which the system has nothing like. */
const markFlag = defineFlag("mark", v.string());

function buffData({ buffKind }: Dialect, { name, description }: Omit<Look, "hasIcon">): object {
  const system = { active: true, [buffKind]: "temp", changes: [], description: { value: description } };
  return { name, type: "buff", img: ICON, system };
}

export const marksOf = (actor: Actor, status: string): Item[] =>
  itemsOf(actor, "buff").filter((item) => markFlag.read(item) === status);

export async function setMark(dialect: Dialect, actor: Actor, status: string, active: boolean | number): Promise<void> {
  const marks = marksOf(actor, status);
  if (!active) for (const mark of marks) await mark.delete();
  if (!active || marks.length) return;
  const data = {
    ...buffData(dialect, { name: markName(status, active), description: "" }),
    ...foundry.utils.expandObject(markFlag.update(status)),
  };
  await actor.createEmbeddedDocuments("Item", [data as Item.CreateData]);
}

/** One for each ailment, and for each effect that has something to show which no condition does. */
export function shownDifference(dialect: Dialect, actor: Actor, effects: StandingEffect[]): DocumentChanges {
  const all = effects.flatMap((effect) => {
    const marked = effect.conditions?.filter((id) => !statusIn(dialect, id)) ?? [];
    if (!effect.ailment && !effect.reminder && !marked.length) return [];
    return wanted<Item>(effect.id, buffData(dialect, lookOf(effect, marked)), (item) => !at(item, "active"));
  });
  return differenceOf(itemsOf(actor, "buff").filter(isOurs), all);
}
