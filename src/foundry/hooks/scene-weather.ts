import * as v from "valibot";
import { weatherOf } from "../../rulebooks/library/books.ts";
import { scenesInPlay } from "../creatures/identity.ts";
import { defineFlag, writeTo } from "../storage/flags.ts";
import { environmentAt } from "../storage/places.ts";
import { checkWriter, enqueue, isWriter } from "../writer/writer.ts";
import { listen } from "./listen.ts";

/** On a Scene whose weather we have set: ours, and what it had before. */
const shownFlag = defineFlag("weatherShown", v.object({ ours: v.string(), earlier: v.string() }));

function wantedOn(scene: Scene): string | undefined {
  const environment = environmentAt(scene);
  return environment.showsWeather ? weatherOf(environment) : undefined;
}

/** With no weather, the scene gets its own back. One that the GM has chosen since ours counts as its own. */
export async function showWeather(scene: Scene, ours: string | undefined): Promise<void> {
  const shown = shownFlag.read(scene);
  if (shown?.ours === ours) return;
  const earlier = shown && scene.weather === shown.ours ? shown.earlier : scene.weather;
  checkWriter();
  await writeTo(scene, { weather: ours ?? earlier, ...shownFlag.update(ours ? { ours, earlier } : null) });
}

/** Keeps Foundry's weather on a scene in step with what the place is like. */
export function followSceneWeather(): void {
  const look = (scene: Scene): void => {
    if (isWriter() && shownFlag.read(scene)?.ours !== wantedOn(scene))
      enqueue(() => showWeather(scene, wantedOn(scene)));
  };
  listen("hostile-worlds.internal.placesChanged", (scene) => (scene ? [scene] : scenesInPlay()).forEach(look));
  listen(["hostile-worlds.internal.stepBegan", "hostile-worlds.internal.tookOver"], () => scenesInPlay().forEach(look));
  listen("updateScene", (scene, { active }) => void (active && look(scene)));
}
