import { describeChanges } from "../../core/rulebook/effect-parts.ts";
import type { Message } from "../../core/message.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import type { Condition } from "../../core/vocabulary.ts";
import { inert } from "../../foundry/chat/render.ts";
import { setting } from "../../foundry/storage/settings.ts";
import { sayToAll } from "../../foundry/text.ts";

/** How an effect reads on the sheet, and whether the token has an icon for it. */
export interface Look {
  name: string;
  /** HTML. */
  description: string;
  hasIcon: boolean;
}

/** `marked` are its conditions that the game system lacks, which its name then has to show. */
export function lookOf(effect: StandingEffect, marked: Condition[] = []): Look {
  const { ailment, conditions = [], reminder } = effect;
  const level = ailment?.level ?? 1;
  const named: Message =
    level > 1 ? { key: "HOSTILE.systems.withValue", data: { name: effect.name, value: level } } : effect.name;
  const said = sayToAll(named).toLocaleLowerCase();
  const marks = describeChanges({ conditions: marked, conditionValues: effect.conditionValues }).filter(
    (mark) => !said.includes(sayToAll(mark).toLocaleLowerCase()),
  );
  // Every owner can read the sheet, whatever the GM lets them foresee.
  const foretold = setting("playersSee") === "nothing" ? [] : (ailment?.lines ?? []);
  const changes = describeChanges(effect);
  const lines = [...(changes.length ? [{ key: "HOSTILE.systems.changes", data: { changes } }] : []), ...foretold];
  return {
    name: sayToAll(marks.length ? { key: "HOSTILE.systems.withMarks", data: { name: named, marks } } : named),
    description: lines.map((line) => `<p>${inert(foundry.utils.escapeHTML(sayToAll(line)))}</p>`).join(""),
    hasIcon: !!ailment || !!reminder || conditions.length > 0,
  };
}
