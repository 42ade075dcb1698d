import { api } from "./api.ts";
import { WorldEvents } from "./app/events.ts";
import { Runner } from "./app/runner.ts";
import { installDegrees } from "./degrees/index.ts";
import { followCures } from "./foundry/actions/ailments.ts";
import { installAilments } from "./ui/ailments.ts";
import { hearOfCleanup } from "./foundry/actions/cleanup.ts";
import { defineRulings } from "./foundry/actions/rulings.ts";
import { systemHost } from "./foundry/actions/system-host.ts";
import { upgradeWorld } from "./foundry/actions/upgrade.ts";
import { followSceneWeather } from "./foundry/hooks/scene-weather.ts";
import { listen } from "./foundry/hooks/listen.ts";
import { followTheWorld } from "./foundry/hooks/world.ts";
import { installMotion } from "./foundry/map/index.ts";
import { MODULE_ID } from "./foundry/module-id.ts";
import { foundryPorts } from "./foundry/ports.ts";
import { report } from "./foundry/problems.ts";
import { Caches, election, gameSystem, startRuntime } from "./foundry/runtime.ts";
import { registerSettings } from "./foundry/storage/register-settings.ts";
import { installWeatherModules } from "./foundry/hooks/weather-modules.ts";
import { takeRequests } from "./foundry/writer/commands.ts";
import { Election } from "./foundry/writer/election.ts";
import { listenToSocket } from "./foundry/writer/socket.ts";
import { answerIdleRequests } from "./foundry/writer/writer.ts";
import { adapterFor } from "./systems/index.ts";
import { installBreath } from "./ui/breath.ts";
import { installCardButtons } from "./ui/buttons.ts";
import { installChatLog } from "./ui/chat-log.ts";
import { installConsole } from "./ui/console/index.ts";
import { installVessels } from "./ui/console/travel.ts";
import { installCreatureUi } from "./ui/creature/index.ts";
import { installFields } from "./ui/field.ts";
import { installFocus } from "./ui/focus.ts";
import { installLibraryDrops } from "./ui/library/placing.ts";
import { installMaintenance } from "./ui/maintenance.ts";
import { installMotionUi } from "./ui/motion/index.ts";
import { ignoreSecondClicks } from "./ui/press.ts";
import { installRulebooksWindow } from "./ui/rulebooks/index.ts";
import { installRulebooks } from "./foundry/storage/rulebooks.ts";
import { installSupplies } from "./foundry/actions/supplies.ts";
import { installAuraUi } from "./ui/auras/index.ts";
import { installWaiting } from "./ui/waiting/index.ts";

listen("init", () => {
  const runner = new Runner(foundryPorts());
  const system = adapterFor(game.system.id);
  startRuntime({ runner, events: new WorldEvents(runner), election: new Election(), system, caches: new Caches() });
  registerSettings();
  installRulebooks();
  defineRulings();
  Object.assign(game.modules.get(MODULE_ID), { api });
});

// Foundry logs a listener that throws and calls the next, so a part that fails to start leaves the others running.
const installSystem = (): void => gameSystem().install(systemHost);
const parts = [
  installSystem,
  installMotion,
  installWeatherModules,
  installCardButtons,
  installFields,
  installFocus,
  ignoreSecondClicks,
  installChatLog,
  installWaiting,
  installConsole,
  installLibraryDrops,
  installMaintenance,
  installRulebooksWindow,
  installCreatureUi,
  installSupplies,
  installAuraUi,
  installDegrees,
  installMotionUi,
  installBreath,
  installAilments,
  installVessels,
];
for (const install of parts) listen("init", install);

listen("ready", () => {
  listenToSocket();
  answerIdleRequests();
  hearOfCleanup();
  takeRequests();
  followTheWorld();
  followCures();
  followSceneWeather();
  void upgradeWorld()
    .catch(report)
    .then(() => election().join());
});
