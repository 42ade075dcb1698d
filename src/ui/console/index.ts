import { MODULE_ID } from "../../foundry/module-id.ts";
import { checkRight, type Place } from "../../foundry/storage/places.ts";
import { refusal } from "../../foundry/text.ts";
import { addHeaderControl } from "../header.ts";
import { addSceneTool } from "../tools.ts";
import { openWindowsOf } from "../window.ts";
import { installBadge } from "./badge.ts";
import { EnvironmentEditor } from "./editor.ts";
import { ExposureMonitor } from "./monitor.ts";
import { openLibrary } from "../library/window.ts";
import { listen } from "../../foundry/hooks/listen.ts";
import { attempt } from "../press.ts";

export async function openEditor(place: Place = game.scenes.current ?? "world"): Promise<void> {
  checkRight(place);
  await (openWindowsOf(EnvironmentEditor)[0] ?? new EnvironmentEditor()).edit(place);
}

export async function openMonitor(): Promise<void> {
  if (!game.user.isGM) throw refusal("HOSTILE.problem.gmOnly");
  await (openWindowsOf(ExposureMonitor)[0] ?? new ExposureMonitor()).render({ force: true });
}

export function installConsole(): void {
  const editor = { icon: "fa-solid fa-earth-americas", label: "HOSTILE.console.editor.title" };
  const monitor = { icon: "fa-solid fa-heart-pulse", label: "HOSTILE.console.monitor.title" };
  const library = { icon: "fa-solid fa-triangle-exclamation", label: "HOSTILE.library.title" };
  addSceneTool({ ...library, name: "hw-library", onClick: () => openLibrary() });
  addSceneTool({ ...editor, name: "hw-environment", onClick: () => openEditor() });
  addSceneTool({ ...monitor, name: "hw-monitor", onClick: openMonitor });
  listen("hostile-worlds.internal.entryPlaced", (place) => void attempt(() => openEditor(place)));
  for (const sheet of ["SceneConfig", "RegionConfig"]) {
    addHeaderControl<Place>(sheet, { ...editor, visible: () => game.user.isGM, onClick: openEditor });
  }

  const menus = {
    worldDefault: { ...editor, type: EnvironmentEditor },
    monitor: { ...monitor, type: ExposureMonitor },
  };
  for (const [key, menu] of Object.entries(menus)) {
    const words = { name: `HOSTILE.settings.${key}.name`, hint: `HOSTILE.settings.${key}.hint` };
    game.settings.registerMenu(MODULE_ID, key, { ...menu, ...words, restricted: true });
  }

  installBadge();
}
