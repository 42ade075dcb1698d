import { type Creature, typeOf } from "../../core/creature.ts";
import { type Environment, isWater } from "../../core/environment.ts";
import type { ProvisionKind } from "../../core/travel.ts";
import { DAY_SECONDS, type Size } from "../../core/vocabulary.ts";
import { climateOf } from "../climate.ts";

/** The creature types that neither eat nor drink. */
export const UNLIVING = ["construct", "undead"] as const;

const HOT_F = 100;

/** A day's need, against a Medium creature's. The SRD gives Tiny to Gargantuan, and the rest go on in the same steps. */
const BY_SIZE: Record<Size, number> = {
  fine: 1 / 64,
  diminutive: 1 / 16,
  tiny: 1 / 4,
  small: 1,
  medium: 1,
  large: 4,
  huge: 16,
  gargantuan: 64,
  colossal: 256,
};

const hasWater = (place: Environment): boolean => !!place.water || isWater(place);

/** What a creature must carry for a day with these `hours`, in seconds of a Medium creature's food and drink. */
export function dailyNeeds(creature: Creature, hours: Environment[]): Record<ProvisionKind, number> {
  if (UNLIVING.some((type) => type === typeOf(creature))) return { food: 0, drink: 0 };
  const { size = "medium" } = creature;
  const isHalved = size === "small" && climateOf(hours[0] ?? {}) === "d20";
  const food = DAY_SECONDS * (isHalved ? 1 / 2 : BY_SIZE[size]);
  const isHot = hours.some(({ temperatureF = 0 }) => temperatureF >= HOT_F);
  return { food, drink: hours.some(hasWater) ? 0 : food * (isHot ? 2 : 1) };
}
