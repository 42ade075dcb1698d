import type { Preset } from "../../engine/preset-file.ts";
import { notify } from "../../foundry/problems.ts";
import { ownPresets, savePreset } from "../../foundry/storage/presets.ts";
import { refusal, t } from "../../foundry/text.ts";
import { confirm } from "../forms.ts";
import type { PlaceDraft } from "./place-draft.ts";

/** False if these would replace some of the GM's own, and the GM says no. */
export async function confirmReplace(presets: Preset[]): Promise<boolean> {
  const had = ownPresets().map(({ name }) => name);
  const names = presets.flatMap(({ name }) => (had.includes(name) ? { key: "HOSTILE.quoted", data: { name } } : []));
  return !names.length || confirm("HOSTILE.library.source.own", "HOSTILE.console.presets.askReplace", { names });
}

export async function saveAsPreset(draft: PlaceDraft): Promise<void> {
  const { presetName: name } = draft;
  if (!name) throw refusal("HOSTILE.console.presets.needsName");
  if (!(await savePreset({ name, environment: draft.environment() }, confirmReplace))) return;
  draft.presetName = "";
  notify("info", t("HOSTILE.console.presets.saved", { name }));
}
