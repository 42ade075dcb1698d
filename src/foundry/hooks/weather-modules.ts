import { placesChanged } from "../storage/places.ts";
import { followsWeatherFlag } from "../storage/weather.ts";
import { listen } from "./listen.ts";

export function installWeatherModules(): void {
  const reread = (): void => {
    for (const scene of game.ready ? game.scenes : []) if (followsWeatherFlag.read(scene)) placesChanged(scene);
  };
  listen("ready", reread);
  listen(["calendaria.ready", "calendaria.weatherChange"], reread);
  listen(
    ["createSetting", "updateSetting"],
    ({ key }: Setting) => void (key === "simple-weather.lastWeatherData" && reread()),
  );
}
