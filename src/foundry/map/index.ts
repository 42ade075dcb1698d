import type { SelfCheck } from "../game-system.ts";
import { listen } from "../hooks/listen.ts";
import { MODULE_ID } from "../module-id.ts";
import { caches, runner } from "../runtime.ts";
import { hasEnvironment, placesChanged } from "../storage/places.ts";
import { isWriter } from "../writer/writer.ts";
import { chargeForPushes } from "./cost.ts";
import { watchGridUnits } from "./grid-units.ts";
import { DRIFT_ACTION, registerOurActions } from "./move-token.ts";

/** These listeners come before the Runner's, which therefore reads the map as it is after the change. */
function forgetWhatIsRedrawn(): void {
  const { walls, surfaces } = caches();
  listen(["createWall", "updateWall", "deleteWall"], ({ parent }: WallDocument) => {
    walls.forget(parent);
    if (parent && caches().auras.get(parent)?.length) placesChanged(parent);
  });
  listen(["createRegion", "updateRegion", "deleteRegion"], ({ parent }: RegionDocument) => surfaces.forget(parent));
  listen(["createRegionBehavior", "updateRegionBehavior", "deleteRegionBehavior"], ({ parent }: RegionBehavior) =>
    surfaces.forget(parent?.parent),
  );
  listen("updateScene", (scene) => [walls, surfaces].forEach((cache) => cache.forget(scene)));
}

export function installMotion(): void {
  const { movement, ports } = runner();
  const { support } = movement;
  registerOurActions();
  chargeForPushes();
  watchGridUnits();
  forgetWhatIsRedrawn();
  listen("hostile-worlds.internal.placesChanged", (scene) => support.watchScenes(scene?.id ?? undefined));
  listen(["hostile-worlds.internal.changed", "createActiveEffect"], () => support.watchScenes());
  listen("createToken", ({ uuid, parent }) => void (parent && hasEnvironment(parent) && support.watch([uuid])));
  listen("updateToken", (token, { flags }) => {
    if (!flags || !(MODULE_ID in flags)) return;
    support.watch([token.uuid]);
    ports.client.announceChange();
  });
  listen("deleteCombat", ({ id, round, combatants }) => {
    if (isWriter()) movement.combatEnded(id ?? "", round ? combatants.map(({ sceneId }) => sceneId ?? "") : []);
  });
  listen("hostile-worlds.internal.settingChanged", (key) => {
    if (key === "intents") movement.intentsStored();
    if (key === "driftOutsideCombat" || key === "paused") movement.driftResumed();
  });
}

export function motionSelfCheck(): SelfCheck[] {
  const has = (name: string, holder: object | undefined, keys: string[]): SelfCheck[] =>
    keys.map((key) => ({ name: name + key, ok: !!holder && key in holder }));
  const scene = game.scenes.contents[0];
  return [
    ...has("TokenDocument#", TokenDocument.prototype, ["move", "getSize", "getSnappedPosition"]),
    ...has("CONFIG.Token.movement.actions.", CONFIG.Token.movement.actions, [DRIFT_ACTION, "walk", "jump", "fly"]),
    ...(scene ? has("Scene#grid.", scene.grid, ["measurePath"]) : []),
    ...(scene && game.release.generation >= 14 ? has("Scene#", scene, ["levels", "getSurfaces"]) : []),
  ];
}
