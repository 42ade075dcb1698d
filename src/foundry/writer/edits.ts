import * as v from "valibot";
import { mergeEdits } from "../../core/merge.ts";
import { type SettingKey, type SettingValue, setSetting } from "../storage/settings.ts";
import { localized, refusal } from "../text.ts";
import { defineCommand } from "./commands.ts";

/** What a form showed when it was saved, and what it was changed to. Only the difference is meant. */
export interface Edit<T> {
  before: T;
  after: T;
}

/** The edit made to what is stored now. It is refused if someone else has just changed the same thing. */
export function applyEdit<T>({ before, after }: Edit<T>, stored: T, name: string): T {
  const { merged, clashed } = mergeEdits(before, after, stored);
  if (clashed) throw refusal("HOSTILE.console.editor.unseen", { name });
  return merged;
}

/** Input is checked before it is sent, since on its way to the writer it becomes JSON, in which NaN is null. */
export function checkedForGm<T>(check: () => T): T {
  if (!game.user.isGM) throw refusal("HOSTILE.problem.gmOnly");
  try {
    return check();
  } catch (error) {
    throw localized(error);
  }
}

const settingCommand = defineCommand("changeSetting", v.object({ key: v.string(), value: v.unknown() }), {
  run: ({ key, value }) => setSetting(key as SettingKey, value as SettingValue<SettingKey>),
});

/** For a window that sets one of the module's settings. Inside a job of the writer's, call `setSetting`. */
export function changeSetting<K extends SettingKey>(key: K, value: SettingValue<K>): Promise<void> {
  return settingCommand.send({ key, value });
}
