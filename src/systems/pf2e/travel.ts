import * as v from "valibot";
import { DAY_SECONDS } from "../../core/vocabulary.ts";
import { listen } from "../../foundry/hooks/listen.ts";
import type { TravelSystem } from "../../foundry/travel/system.ts";
import { at, numberAt } from "../generic/data.ts";
import { portionsOf, primaryParty, uncounted } from "../generic/travel.ts";
import { asPf2e, asPf2eItem, pf2e } from "./api.ts";
import { defineFlag } from "../../foundry/storage/flags.ts";

interface Actions {
  actions: { restForTheNight(options: { actors: Actor[]; skipDialog: boolean }): Promise<unknown> };
}

const restedAtFlag = defineFlag("restedAt", v.number());

const slugOf = (item: Item): string => asPf2eItem(item).slug ?? pf2e().system.sluggify(item.name);

/** Rest for the Night always posts a message, and marks it with this option. */
async function restQuietly(actor: Actor): Promise<void> {
  const stopListening = listen("preCreateChatMessage", (_message, _data, options) => !("restForTheNight" in options));
  try {
    await (pf2e() as unknown as Actions).actions.restForTheNight({ actors: [actor], skipDialog: true });
  } finally {
    stopListening();
  }
  // The rest writes without redrawing, and leaves that to its message. An ordinary write redraws everyone's sheets.
  await restedAtFlag.write(actor, game.time.worldTime);
}

export const pf2eTravel: TravelSystem = {
  party() {
    // The system makes a party in every world, whether or not the table uses it.
    const party = primaryParty();
    return party && asPf2e(party).members?.length ? party : undefined;
  },
  restOf: (actor) => (asPf2e(actor).isOfType("character") ? () => restQuietly(actor) : undefined),
  provisionOf(item) {
    if (slugOf(item) === "waterskin") return { kind: "drink", lastsSeconds: DAY_SECONDS };
    // A week's rations have a use for each day.
    const days = numberAt(item, "uses.max") ?? 7;
    return slugOf(item) === "rations" ? { kind: "food", lastsSeconds: days * DAY_SECONDS } : undefined;
  },
  portionsOf(item) {
    if (slugOf(item) === "waterskin") return uncounted(item);
    return portionsOf(item, {
      most: numberAt(item, "uses.max") ?? 0,
      left: numberAt(item, "uses.value") ?? 0,
      isUsedUp: at(item, "uses.autoDestroy") !== false,
      update: (left) => ({ "system.uses.value": left }),
    });
  },
};
