import { FORMAT } from "../../engine/stored.ts";
import { renderNotice } from "../chat/notices.ts";
import { gmIds } from "../chat/render.ts";
import { setSetting, setting } from "../storage/settings.ts";
import { systemClimateRules, usesOldClimateDefault } from "../storage/world-rules.ts";
import { t } from "../text.ts";

async function keepStarWarsClimate(): Promise<void> {
  await setSetting("climateRules", "sw5e");
  if (systemClimateRules() === "sw5e") return;
  const rules = { key: `HOSTILE.climateRules.${systemClimateRules()}` };
  const content = await renderNotice({
    title: { key: "HOSTILE.upgrade.title" },
    lines: [{ key: "HOSTILE.upgrade.climate", data: { rules } }],
  });
  await ChatMessage.create({ content, speaker: { alias: t("HOSTILE.title") }, whisper: gmIds() });
}

/**
 * Stored values are migrated as they are read. This covers what was never stored: a default that has changed.
 * Call it before the election, which would make a new world look as if it had been played in.
 */
export async function upgradeWorld(): Promise<void> {
  if (!game.user.isGM || setting("format") >= FORMAT) return;
  if (usesOldClimateDefault()) await keepStarWarsClimate();
  await setSetting("format", FORMAT);
}
