import type { ClientPort, Ports, SettingsPort } from "../app/ports.ts";
import type { RuleOptions } from "../core/options.ts";
import { chatPort } from "./chat/chat-port.ts";
import { die, rollUnattended } from "./creatures/rolls.ts";
import { worldPort } from "./creatures/world-port.ts";
import { mapPort } from "./map/map-port.ts";
import { report } from "./problems.ts";
import { gameSystem } from "./runtime.ts";
import { registry } from "./storage/rulebooks.ts";
import { setting } from "./storage/settings.ts";
import { storagePort } from "./storage/storage-port.ts";
import { travelPort } from "./travel/port.ts";
import { isWriter } from "./writer/writer.ts";

/** A burst of changes is announced once. */
const BURST_MS = 30;

export function ruleOptions(): RuleOptions {
  return {
    ...gameSystem().ruleOptions(),
    armorFailsInHeat: setting("armorFailsInHeat"),
    incrementSize: setting("incrementSize"),
    incrementMovement: setting("incrementMovement"),
    incrementAcclimation: setting("incrementAcclimation"),
    degreeLoss: setting("degreeLoss"),
  };
}

const settingsPort: SettingsPort = {
  ruleOptions,
  promptsPlayers: () => setting("saves") === "prompt",
  promptTimeout: () => setting("promptTimeout"),
  isOn: setting,
  isGamePaused: () => game.paused,
};

function clientPort(): ClientPort {
  let isAnnouncing = false;
  return {
    isGm: () => game.user.isGM,
    isWriter,
    after(milliseconds, action) {
      const timer = setTimeout(action, milliseconds);
      return () => clearTimeout(timer);
    },
    randomId: () => foundry.utils.randomID(8),
    die,
    roll: rollUnattended,
    report,
    announceChange() {
      if (isAnnouncing) return;
      isAnnouncing = true;
      setTimeout(() => {
        isAnnouncing = false;
        Hooks.callAll("hostile-worlds.internal.changed");
      }, BURST_MS);
    },
    announceTurns: (combat) => void Hooks.callAll("hostile-worlds.internal.turns", combat),
  };
}

/** The Runner's ports, on Foundry. */
export function foundryPorts(): Ports {
  const ports = { world: worldPort, storage: storagePort, chat: chatPort, settings: settingsPort };
  return {
    ...ports,
    get rules() {
      return registry();
    },
    map: mapPort,
    travel: travelPort,
    client: clientPort(),
  };
}
