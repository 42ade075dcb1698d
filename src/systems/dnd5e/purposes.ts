import { type ChangedCheck, changedChecks } from "../../foundry/changed-checks.ts";
import type { SystemHost, RollKind } from "../../foundry/game-system.ts";
import { listen } from "../../foundry/hooks/listen.ts";
import { joined, t } from "../../foundry/text.ts";
import { rollerOf, type RollProcess } from "./api.ts";

interface CheckProcess extends RollProcess {
  ability?: string;
  skill?: string;
  tool?: string;
  /** Ours: what the roller has said that it is for. */
  hwPurpose?: ChangedCheck;
}

type Roll5e = Roll & { options: { advantageMode: number }; configureModifiers(): void };

/** By skill, else tool, else ability. */
const PURPOSES: Record<string, RollKind[]> = {
  str: ["lift", "climb", "swim"],
  ath: ["lift", "climb", "swim"],
  acr: ["climb", "swim"],
  pil: ["pilot"],
  air: ["pilot"],
};

function purposesOf(host: SystemHost, process: CheckProcess): ChangedCheck[] {
  const { hookNames, skill, tool, ability, hwUnattended } = process;
  // The module's own rolls already have their modifier.
  const isOwn = hwUnattended !== undefined;
  const tests =
    !isOwn && hookNames.some((name) => /^abilityCheck$/i.test(name)) && PURPOSES[skill ?? tool ?? ability ?? ""];
  const actor = rollerOf(process);
  const modifiers = tests && actor && host.assess(actor)?.modifiers;
  return modifiers ? changedChecks(modifiers).filter(({ test }) => tests.includes(test)) : [];
}

function purposeField(id: string, process: CheckProcess, purposes: ChangedCheck[]): HTMLElement {
  const select = Object.assign(document.createElement("select"), { id: `${id}-hwPurpose`, name: "hwPurpose" });
  for (const { test, label } of [{ test: "", label: t("HOSTILE.dnd5e.purpose.other") }, ...purposes])
    select.append(Object.assign(document.createElement("option"), { value: test, textContent: label }));
  select.value = process.hwPurpose?.test ?? "";
  // The change goes on to the dialog's form, which builds the roll again.
  select.addEventListener("change", () => (process.hwPurpose = purposes.find(({ test }) => test === select.value)));
  const label = Object.assign(document.createElement("label"), {
    htmlFor: select.id,
    textContent: t("HOSTILE.dnd5e.purpose.label"),
  });
  const group = Object.assign(document.createElement("div"), { className: "form-group" });
  const fields = Object.assign(document.createElement("div"), { className: "form-fields" });
  fields.append(select);
  group.append(label, fields);
  return group;
}

/** The button that was clicked stands for every other source, and advantage and disadvantage cancel. */
function addMode(roll: Roll5e, { advantage, disadvantage }: CheckProcess, mode: ChangedCheck["mode"]): void {
  const clicked = roll.options.advantageMode;
  if (mode === "normal" || (!clicked && advantage && disadvantage)) return;
  roll.options.advantageMode = Math.sign(clicked + (mode === "advantage" ? 1 : -1));
  roll.configureModifiers();
}

/** Asks in dnd5e's own dialog whether a check is to lift, climb, swim or pilot, where the place would change it. */
export function installPurposes(host: SystemHost): void {
  listen("renderRollConfigurationDialog", ({ id, config }: { id: string; config: CheckProcess }, html: HTMLElement) => {
    const purposes = html.querySelector("[name=hwPurpose]") ? [] : purposesOf(host, config);
    if (purposes.length) html.querySelector("fieldset")?.append(purposeField(id, config, purposes));
  });
  listen(
    "dnd5e.postBuildD20TestRollConfig",
    ({ hwPurpose }: CheckProcess, built: { parts: string[]; data: object }) => {
      if (!hwPurpose?.bonus) return;
      built.parts = [...built.parts, "@environment"];
      built.data = { ...built.data, environment: hwPurpose.bonus };
    },
  );
  listen(
    "dnd5e.postD20TestRollConfiguration",
    ([roll]: Roll5e[], process: CheckProcess, _dialog: object, { data }: { data?: { flavor?: string } }) => {
      if (!roll || !process.hwPurpose) return;
      addMode(roll, process, process.hwPurpose.mode);
      if (data) data.flavor = joined("facts", [data.flavor ?? "", process.hwPurpose.label].filter(Boolean));
    },
  );
}
