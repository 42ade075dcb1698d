import { DAY_SECONDS } from "../../core/vocabulary.ts";
import type { Portions, TravelSystem } from "../../foundry/travel/system.ts";
import { numberAt } from "./data.ts";

/** The usual names of warm clothing, in lower case and with only their letters. */
export const WARM_CLOTHING =
  /coldweather|(winter|arctic|warm|fur|furlined)(cloth(es|ing)|outfit|gear|coat|cloak|furs)|cloth(es|ing)(winter|warm)|parka|^(thick|heavy)?furs$/;

/** A waterskin holds 4 pints, and a day's water is 8. */
export const PINT_SECONDS = DAY_SECONDS / 8;

/** An item's uses, as its system stores them. */
interface Uses {
  left: number;
  most: number;
  /** Whether an item with no uses left is gone. One that stays is a vessel. */
  isUsedUp: boolean;
  update(left: number): Record<string, unknown>;
}

const quantityUpdate = (quantity: number): Record<string, unknown> => ({ "system.quantity": quantity });

/** An item that stays as it is, however much is taken from it. */
export function uncounted(item: Item): Portions {
  const count = numberAt(item, "quantity") ?? 1;
  return { count, size: 1, most: count };
}

export function portionsOf(item: Item, uses?: Uses): Portions {
  const quantity = numberAt(item, "quantity");
  if (quantity === null) return uncounted(item);
  if (!uses || uses.most <= 1) return { count: quantity, size: 1, update: quantityUpdate };
  const { left, most, isUsedUp, update } = uses;
  // A stack of vessels has one count of uses, so they are all emptied together.
  if (!isUsedUp) return { count: left, size: quantity / most, most, update };
  return {
    count: quantity && (quantity - 1) * most + left,
    size: 1 / most,
    update: (count) => ({ ...quantityUpdate(Math.ceil(count / most)), ...update(count % most || most) }),
  };
}

const isWaterskin = ({ name }: Item): boolean => /^water ?skin/i.test(name);

/** Rations and waterskins go by their English names, and are counted by `system.quantity`. */
export const genericTravel: TravelSystem = {
  party: () => undefined,
  restOf: () => undefined,
  provisionOf(item) {
    if (isWaterskin(item)) return { kind: "drink", lastsSeconds: 4 * PINT_SECONDS };
    return /\brations?\b/i.test(item.name) ? { kind: "food", lastsSeconds: DAY_SECONDS } : undefined;
  },
  portionsOf: (item) => (isWaterskin(item) ? uncounted(item) : portionsOf(item)),
};

/** dnd5e and Pathfinder 2e both keep their party here. */
export const primaryParty = (): Actor | undefined => (game.actors as { party?: Actor | null }).party ?? undefined;
