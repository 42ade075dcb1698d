// A small dnd5e that plays 5.2.5, 5.3.3 and 6.0. Comments name files under that system's module/ folder.
import { defineActor } from "./actor.js";
import { defineChatMessage } from "./chat-message.js";
import { createConfig, patchForStarWars, rebuildStatusEffects } from "./config.js";
import { defineRolls } from "./dice.js";
import { edition, simplifyBonus } from "./edition.js";
import { defineEffect } from "./effect.js";
import { installFalling } from "./falling.js";
import { defineItem } from "./item.js";
import { transformationPresets, TransformationSetting } from "./transformation.js";

export function install({ version, modules }) {
  Object.assign(edition, { is52: /^5\.[0-2]\./.test(version), is6: version.startsWith("6") });
  if (edition.is6 && game.release.generation < 14) throw new Error("dnd5e 6 needs Foundry 14.");

  CONFIG.DND5E = createConfig();
  CONFIG.DND5E.transformation = { presets: transformationPresets() };
  CONFIG.time.roundTime = 6;
  // Declared in system.json, beside the module/ folder.
  game.system.documentTypes = { RegionBehavior: { "dnd5e.difficultTerrain": {} } };
  // A jump costs its length, not core's double (documents/token.mjs).
  CONFIG.Token.movement.actions.jump.getCostFunction = () => (cost) => cost;
  CONFIG.Actor.documentClass = defineActor(CONFIG.Actor.documentClass);
  CONFIG.Item.documentClass = defineItem(CONFIG.Item.documentClass);
  CONFIG.ActiveEffect.documentClass = defineEffect(CONFIG.ActiveEffect.documentClass);
  CONFIG.ChatMessage.documentClass = defineChatMessage(CONFIG.ChatMessage.documentClass);
  const rolls = defineRolls();
  Object.assign(CONFIG.Dice, rolls);
  CONFIG.Dice.rolls.push(...Object.values(rolls));

  for (const [key, initial] of Object.entries({ rulesVersion: "modern", encumbrance: "none" })) {
    game.settings.register("dnd5e", key, { scope: "world", type: String, default: initial });
  }
  // 5.2.5 has no such cache of settings.
  const settings = new Proxy({}, { get: (_target, key) => game.settings.get("dnd5e", key) });
  globalThis.dnd5e = { version, utils: { simplifyBonus }, ...(!edition.is52 && { settings }) };
  dnd5e.dataModels = { settings: { TransformationSetting } };

  if (edition.is6) installFalling();
  if (modules.includes("sw5e-module")) Hooks.once("init", patchForStarWars);
  Hooks.once("i18nInit", rebuildStatusEffects);
}
