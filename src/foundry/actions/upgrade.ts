import * as v from "valibot";
import { momentumSchema } from "../../core/momentum.ts";
import type { Intent } from "../../engine/motion/intent.ts";
import { motionSchema } from "../../engine/motion/state.ts";
import { FORMAT, seal } from "../../engine/stored.ts";
import { defineFlag } from "../storage/flags.ts";
import { writeMotion } from "../storage/motion.ts";
import { storagePort } from "../storage/storage-port.ts";
import { renderNotice } from "../chat/notices.ts";
import { gmIds } from "../chat/render.ts";
import { setSetting, setting } from "../storage/settings.ts";
import { systemClimateRules, usesOldClimateDefault } from "../storage/world-rules.ts";
import { t } from "../text.ts";
import { auraFlag, auraSourcesOf } from "../storage/auras.ts";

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

/** Before format 2 a token's motion named no owner. Before format 3 it held the pull of a breach whose check was open. */
const olderMotionFlag = defineFlag(
  "motion",
  v.object({ ...motionSchema.entries, pull: v.optional(v.object({ id: v.string(), momentum: momentumSchema })) }),
);

async function upgradeMotion(token: TokenDocument): Promise<void> {
  const stored = olderMotionFlag.read(token);
  if (!stored || (stored.owner && !stored.pull)) return;
  const { pull, ...motion } = stored;
  const about = { token: token.uuid, name: token.name };
  const askAgain: Intent[] = pull
    ? [
        { ...about, kind: "takeBack", id: `${pull.id}-old`, of: pull.id },
        { ...about, kind: "grip", id: `${pull.id}-new`, momentum: pull.momentum },
      ]
    : [];
  if (pull) await setSetting("intents", seal([...storagePort.intents(), ...askAgain]));
  await writeMotion(token, motion);
}

/** Before format 3, the campfire of our compendium also cooled a hot day. */
async function upgradeCampfire(bearer: TokenDocument | Item): Promise<void> {
  const aura = auraFlag.read(bearer);
  const isCampfire = bearer.id === "hwCampfireAura00" || /camp\s*fire/i.test(bearer.name);
  if (aura && isCampfire && !aura.only) await auraFlag.write(bearer, { ...aura, only: "warms" });
}

/**
 * Stored values are migrated as they are read. This covers a default that has changed, and what depends on its document.
 * Call it before the election, which would make a new world look as if it had been played in.
 */
export async function upgradeWorld(): Promise<void> {
  if (!game.user.isGM || setting("format") >= FORMAT) return;
  if (usesOldClimateDefault()) await keepStarWarsClimate();
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  for (const token of tokens) await upgradeMotion(token);
  for (const item of [...game.items, ...game.actors.contents.flatMap(({ items }) => items.contents)])
    await upgradeCampfire(item);
  for (const bearer of tokens.flatMap(auraSourcesOf)) await upgradeCampfire(bearer);
  await setSetting("format", FORMAT);
}
