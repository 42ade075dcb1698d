import { listen } from "../foundry/hooks/listen.ts";
import { press } from "./press.ts";
import { MODULE_ID } from "../foundry/module-id.ts";

interface SceneTool {
  name: string;
  icon: string;
  /** A language key. */
  label: string;
  onClick(): unknown;
}

/** Adds a button of the GM's to the token controls, which are the ones in view when a scene opens. The GM can give it a key. */
export function addSceneTool({ name, icon, label, onClick }: SceneTool): void {
  game.keybindings.register(MODULE_ID, name, {
    name: label,
    restricted: true,
    onDown() {
      void press(name, onClick);
      return true;
    },
  });
  listen("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools) return;
    tools[name] = {
      name,
      icon,
      title: label,
      order: Object.keys(tools).length + 1,
      button: true,
      visible: game.user.isGM,
      onChange: (event) => void press(name, onClick, event),
    };
  });
}
