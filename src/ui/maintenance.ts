import { TEMPLATES } from "../foundry/chat/render.ts";
import { removeEverything } from "../foundry/actions/cleanup.ts";
import { notify } from "../foundry/problems.ts";
import { selfCheck } from "../foundry/actions/self-check.ts";
import { t } from "../foundry/text.ts";
import { confirm } from "./forms.ts";
import { HostileWindow } from "./window.ts";
import { MODULE_ID } from "../foundry/module-id.ts";
import { listen } from "../foundry/hooks/listen.ts";
import { statesOf } from "../core/schedule.ts";
import { ownEnvironment, worldGravityRules } from "../foundry/storage/places.ts";
import { listOnlySettingsFor } from "../foundry/storage/register-settings.ts";
import { worldClimateRules } from "../foundry/storage/world-rules.ts";

const TIDY_AFTER_MS = 200;

async function confirmRemoveEverything(): Promise<void> {
  if (!(await confirm("HOSTILE.cleanup.title", "HOSTILE.cleanup.question"))) return;
  await removeEverything();
  notify("info", t("HOSTILE.cleanup.done"));
}

class UpkeepWindow extends HostileWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["hw-self-check"],
    window: { title: "HOSTILE.settings.upkeep.name", icon: "fa-solid fa-stethoscope" },
    position: { width: 560 },
  };

  static override PARTS = { body: { template: `${TEMPLATES}/self-check.hbs` } };

  protected view(): Promise<object> {
    return selfCheck();
  }

  protected override onPress(): Promise<void> {
    return confirmRemoveEverything();
  }

  /** It is the report of one run. */
  override async refresh(): Promise<void> {}
}

function tidySettings(): void {
  const places = game.scenes.contents.flatMap((scene) => [scene, ...scene.regions]);
  const all = (["world", ...places] as const).flatMap((place) => statesOf(ownEnvironment(place) ?? {}));
  const chosen = all.flatMap(({ gravityRules, climateRules }) => [gravityRules, climateRules]);
  listOnlySettingsFor([worldGravityRules(), worldClimateRules(), ...chosen]);
}

/** Checking the world and leaving it are rare jobs, so they are kept in Foundry's settings. */
export function installMaintenance(): void {
  // Any scene may choose other rules, and looking at them all is too slow to do at each change.
  const tidySoon = foundry.utils.debounce(tidySettings, TIDY_AFTER_MS);
  listen(["ready", "hostile-worlds.internal.placesChanged"], () => void (game.user.isGM && tidySoon()));
  game.settings.registerMenu(MODULE_ID, "upkeep", {
    name: "HOSTILE.settings.upkeep.name",
    label: "HOSTILE.settings.upkeep.name",
    hint: "HOSTILE.settings.upkeep.hint",
    icon: "fa-solid fa-stethoscope",
    type: UpkeepWindow,
    restricted: true,
  });
}
