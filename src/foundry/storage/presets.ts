import * as v from "valibot";
import {
  checkFileSize,
  parsePreset,
  type Preset,
  readPresetFile,
  readPresetRulebooks,
  writePresetFile,
} from "../../engine/preset-file.ts";
import { parseStoredEnvironment } from "../../core/environment.ts";
import { MODULE_ID } from "../module-id.ts";
import { isSame } from "../../core/plain-data.ts";
import { notify } from "../problems.ts";
import { setSetting, setting } from "./settings.ts";
import { t } from "../text.ts";
import { defineCommand } from "../writer/commands.ts";
import { inTime } from "../writer/writer.ts";
import { parseRulebook } from "../../rulebooks/rules.ts";
import { addRulebooks, allRulebooks } from "./rulebooks.ts";

/** Throws if the stored list is damaged or newer, so that it is never written over. */
export function ownPresets(): Preset[] {
  const stored = setting("presets");
  return stored ? readPresetFile(stored, parseStoredEnvironment) : [];
}

/** Each preset that is added replaces any of the same name. */
const changePresets = defineCommand(
  "changePresets",
  v.object({ added: v.array(v.unknown()), removed: v.array(v.string()) }),
  {
    async run({ added, removed }) {
      const presets = added.map((preset) => parsePreset(preset));
      const gone = new Set([...removed, ...presets.map(({ name }) => name)]);
      const all = [...ownPresets().filter(({ name }) => !gone.has(name)), ...presets];
      await inTime(setSetting("presets", writePresetFile(all.sort((a, b) => a.name.localeCompare(b.name)))));
    },
  },
);

/** Asked before presets are stored, since they may replace others. */
type Consent = (presets: Preset[]) => Promise<boolean>;

/** False if consent is refused. */
export async function savePreset(preset: Preset, consents: Consent): Promise<boolean> {
  const valid = parsePreset(preset);
  if (!(await consents([valid]))) return false;
  await changePresets.send({ added: [valid], removed: [] });
  return true;
}

export function deletePreset(name: string): Promise<void> {
  return changePresets.send({ added: [], removed: [name] });
}

export function exportPresets(): void {
  const text = writePresetFile(ownPresets(), allRulebooks());
  // An old preset may break a limit that came later. The GM hears of it now, and not on importing.
  readPresetFile(text);
  foundry.utils.saveDataToFile(text, "application/json", `${MODULE_ID}-presets.json`);
}

/** A rulebook that the world has already is never replaced, since its places depend on it. */
export async function importPresets(file: File, consents: Consent): Promise<void> {
  checkFileSize(file.size);
  const text = await foundry.utils.readTextFromFile(file);
  const presets = readPresetFile(text);
  const brought = readPresetRulebooks(text, parseRulebook);
  if (!(await consents(presets))) return;
  const had = new Map(allRulebooks().map((book) => [book.id, book]));
  const added = brought.filter(({ id }) => !had.has(id));
  // A damaged list must stop the import before any book is stored.
  const replaced = ownPresets().filter((own) => presets.some(({ name }) => name === own.name)).length;
  if (added.length) await addRulebooks(added);
  await changePresets.send({ added: presets, removed: [] });
  const differing = brought.filter((book) => had.has(book.id) && !isSame(book, had.get(book.id)));
  for (const { name } of added) notify("info", t("HOSTILE.console.presets.rulebookAdded", { name }));
  for (const { name } of differing) notify("warn", t("HOSTILE.console.presets.rulebookKept", { name }));
  notify("info", t("HOSTILE.console.presets.imported", { count: presets.length, replaced }));
}
