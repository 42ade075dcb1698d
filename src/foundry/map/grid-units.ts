import * as v from "valibot";
import { asFeet } from "../../core/message.ts";
import { knownFeetPerUnit, parseUnits, tidy, unitWord } from "../../core/units.ts";
import { isOurs, postNotice } from "../chat/notices.ts";
import { listen } from "../hooks/listen.ts";
import { notify, tellGmOnce } from "../problems.ts";
import { defineFlag } from "../storage/flags.ts";
import { setSetting, setting } from "../storage/settings.ts";
import { t } from "../text.ts";
import { defineCommand } from "../writer/commands.ts";
import { enqueue, isWriter } from "../writer/writer.ts";
import { scenesInPlay } from "../creatures/identity.ts";
import { hasEnvironment } from "../storage/places.ts";
import { answerFor } from "../storage/grid-scale.ts";

/** On the card that asks about a unit, so that it is not asked again. */
const askedFlag = defineFlag("gridUnit", v.string());
const LENGTHS = { foot: "1 ft", metre: "1 m", yard: "1 yd" };
const SPACE_FEET = 5;

const explainUnit = defineCommand("explainUnit", v.object({ unit: v.string(), length: v.string() }), {
  whySpent: ({ unit }) => !!answerFor(unit) && "HOSTILE.motion.units.answered",
  async run({ unit, length }) {
    const word = unitWord(unit);
    const others = parseUnits(setting("gridUnits")).filter((entry) => entry.word !== word);
    await setSetting("gridUnits", [...others.map(({ text }) => text), `${word} = ${length}`].join("; "));
    notify("info", t("HOSTILE.motion.units.noted", { unit, length }));
  },
});

async function ask({ name, grid: { units: unit, distance } }: Scene): Promise<void> {
  const word = unitWord(unit);
  if (game.messages.some((message) => isOurs(message) && askedFlag.read(message) === word)) return;
  const lengths = Object.entries({ ...LENGTHS, space: `${tidy(SPACE_FEET / distance)} ft` });
  const data = { scene: name, unit, distance, space: asFeet(SPACE_FEET) };
  await postNotice({
    title: { key: "HOSTILE.motion.units.title", data },
    lines: [{ key: "HOSTILE.motion.units.question", data }, { key: "HOSTILE.motion.units.other" }],
    buttons: lengths.map(([id, length]) =>
      explainUnit.button({ key: `HOSTILE.motion.units.is.${id}`, data }, { unit, length }),
    ),
    audience: "gm",
    flags: askedFlag.update(word),
  });
}

/** Asks the GM, once for each unit, when a scene that is measured in one we do not know comes into play. */
export function watchGridUnits(): void {
  const asked = new Set<string>();
  const look = (): void => {
    for (const scene of isWriter() ? scenesInPlay() : []) {
      const { units } = scene.grid;
      if (asked.has(units) || knownFeetPerUnit(units) || answerFor(units) || !hasEnvironment(scene)) continue;
      asked.add(units);
      enqueue(() => ask(scene));
    }
  };
  listen(["hostile-worlds.internal.changed", "hostile-worlds.internal.placesChanged", "updateScene"], look);
  listen("hostile-worlds.internal.settingChanged", (key) => {
    for (const { text, feet } of key === "gridUnits" ? parseUnits(setting(key)) : [])
      if (!feet) tellGmOnce(t("HOSTILE.motion.units.unreadable", { text }));
  });
}
