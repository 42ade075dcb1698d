import { DAY_SECONDS } from "../../core/vocabulary.ts";
import { foreignSetting } from "../../foundry/storage/settings.ts";
import type { TravelSystem } from "../../foundry/travel/system.ts";
import { at, listAt, numberAt } from "../generic/data.ts";
import { genericTravel, PINT_SECONDS, portionsOf, primaryParty, uncounted } from "../generic/travel.ts";
import { keysOf, lookUp } from "./known-traits.ts";

interface Resting {
  longRest(config: object): Promise<unknown>;
}

const PINT = { kind: "drink", lastsSeconds: PINT_SECONDS } as const;

const PROVISIONS: Record<string, ReturnType<TravelSystem["provisionOf"]>> = {
  rations: { kind: "food", lastsSeconds: DAY_SECONDS },
  waterskin: { kind: "drink", lastsSeconds: 4 * PINT_SECONDS },
  waterpint: PINT,
  waterfreshpint: PINT,
};

/** Many worlds have one group for the players, and never mark it as the primary party. */
function onlyGroup(): Actor | undefined {
  const hasHeroes = (actor: Actor): boolean =>
    listAt<{ actor?: Actor }>(actor, "members").some((member) => member.actor?.hasPlayerOwner);
  const groups = game.actors.filter((actor) => String(actor.type) === "group" && hasHeroes(actor));
  return groups.length === 1 ? groups[0] : undefined;
}

export const dnd5eTravel: TravelSystem = {
  party: () => primaryParty() ?? onlyGroup(),
  restOf(actor) {
    // Under that variant a long rest takes a week.
    if (foreignSetting("dnd5e", "restVariant") === "gritty") return undefined;
    const config = { dialog: false, chat: false, advanceTime: false, duration: 0, newDay: true };
    return () => (actor as unknown as Resting).longRest(config);
  },
  provisionOf(item) {
    // In the 2024 rules a waterskin is a container, and its pints are items of their own.
    if (!["consumable", "loot"].includes(item.type)) return undefined;
    return lookUp(PROVISIONS, keysOf(item)) ?? genericTravel.provisionOf(item);
  },
  portionsOf(item) {
    const most = numberAt(item, "uses.max") ?? 0;
    if (most <= 1 && keysOf(item).includes("waterskin")) return uncounted(item);
    return portionsOf(item, {
      most,
      left: Math.max(0, most - (numberAt(item, "uses.spent") ?? 0)),
      isUsedUp: !!at(item, "uses.autoDestroy"),
      update: (left) => ({ "system.uses.spent": most - left }),
    });
  },
};
