import { MODULE_ID } from "../module-id.ts";
import { notify, report } from "../problems.ts";
import { caches } from "../runtime.ts";
import { t } from "../text.ts";
import { setSetting, type Setting, setting, type SettingKey, SETTINGS } from "./settings.ts";

function refuse(key: SettingKey, least: number, value: number): void {
  if (game.user.isGM)
    notify("error", t("HOSTILE.invalid.setting", { name: t(`HOSTILE.settings.${key}.name`), least, value }));
  if (game.users.activeGM?.isSelf) setSetting(key, Math.max(least, Number(setting(key)))).catch(report);
}

export function registerSettings(): void {
  for (const [key, { default: initial, choices, hidden, notIn, least }] of Object.entries(SETTINGS) as [
    SettingKey,
    Setting,
  ][]) {
    game.settings.register(MODULE_ID, key, {
      scope: "world",
      config: !hidden && notIn !== game.system.id,
      type: initial.constructor as StringConstructor,
      default: initial as string,
      ...(!hidden && { name: `HOSTILE.settings.${key}.name`, hint: `HOSTILE.settings.${key}.hint` }),
      ...(choices && { choices: Object.fromEntries(choices.map((id) => [id, `HOSTILE.settings.${key}.${id}`])) }),
      onChange: (value) => {
        if (least !== undefined && !(Number(value) >= least)) return refuse(key, least, Number(value));
        caches().settings.delete(key);
        Hooks.callAll("hostile-worlds.internal.settingChanged", key);
        if (least !== undefined) setting(key);
      },
    });
    // Reading it now keeps the value to go back to.
    if (least !== undefined) setting(key);
  }
}

/** Foundry's list shows a setting only while some place follows the rules that it belongs to. */
export function listOnlySettingsFor(rulesInUse: unknown[]): void {
  for (const [key, { onlyFor }] of Object.entries<Setting>(SETTINGS)) {
    const registered = game.settings.settings.get(`${MODULE_ID}.${key}`);
    if (onlyFor && registered) registered.config = rulesInUse.includes(onlyFor);
  }
}
