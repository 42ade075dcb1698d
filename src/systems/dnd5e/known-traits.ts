import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS, type Trait } from "../../core/vocabulary.ts";
import { at } from "../generic/data.ts";
import { WARM_CLOTHING } from "../generic/travel.ts";

// What the items of dnd5e and Star Wars 5e do, by their keys. Advantage against heat or cold is no trait.

type Known = Record<string, Trait[]>;

const HOT: Trait[] = ["heatAdapted"];
const COLD: Trait[] = ["coldAdapted"];
const BOTH = [...HOT, ...COLD];
const GILLS: Trait[] = ["waterBreathing"];
const NO_AIR: Trait[] = ["breathless"];

/** Features and implants count all the time. Many species share a feature's key, so some go by `species/feature`. */
export const FEATURES: Known = {
  "arcona/hide": HOT,
  "barabel/hide": COLD,
  "chevin/hide": BOTH,
  "kushiban/hide": COLD,
  "ortolan/hide": COLD,
  "squib/hide": COLD,
  "talz/hide": COLD,
  "abyssin/ruggedsurvivalist": HOT,
  "anzellan/tanned": HOT,
  "mustafarian/lavadweller": HOT,
  amphibious: GILLS,
  limitedamphibiousness: GILLS,
  waterbreathing: GILLS,
  atmosphericadaptation: GILLS,
  atmosphereagnostic: NO_AIR,
  droidsystems: NO_AIR,
  lungless: NO_AIR,
  sealedsuit: [...BOTH, "thinAirAcclimated", "ownAir"],
};

/** Stored as loot, which cannot be equipped. */
export const IMPLANTS: Known = { survivalandsurveillanceimplantmkii: NO_AIR };

/** As good as cold-weather gear, with none of its bulk. */
export const MAGIC_WARMTH = ["ringofwarmth", "bootsofthewinterlands"];

/** While equipped, and attuned if it needs that. */
export const GEAR: Known = {
  ...Object.fromEntries(MAGIC_WARMTH.map((key) => [key, ["coldGear"]])),
  necklaceofadaptation: NO_AIR,
  cloakofthemantaray: GILLS,
  ringofwaterelementalcommand: GILLS,
  underwaterrespirator: GILLS,
  aquaticrebreather: GILLS,
  watersuit: GILLS,
  maglockboots: ["magBoots"],
};

/** By base item. The equipment pack's respirator works anywhere, though the handbook's is no use in space. */
export const BASE_ITEMS: Known = { respirator: NO_AIR };

/** Gear that people make and name themselves. Tested on all of its keys and properties. */
export const GEAR_PATTERNS: [Trait, RegExp][] = [
  ["enviroSuit", /spacesuit|envirosuit|impermeable/],
  // An underwater respirator only filters water.
  ["ownAir", /^(?!.*underwater).*respirator|breathmask|flightsuit|sealedsuit/],
  ["thrustFlight", /jetpack|rocketboots|rocketpack/],
  ["heatAdapted", /flameproofsuit/],
  ["coldGear", WARM_CLOTHING],
];

/** These last a while after use, and come with no effect to show for it. */
export const TIMED: Record<string, { traits: Trait[]; seconds: number }> = {
  tapas: { traits: BOTH, seconds: DAY_SECONDS },
  breathcontrol: { traits: NO_AIR, seconds: 10 * MINUTE_SECONDS },
  heatgenerator: { traits: COLD, seconds: 10 * MINUTE_SECONDS },
  // The nearest that traits come to moving as in standard gravity.
  gravitygenerator: { traits: ["highGravityNative", "magBoots"], seconds: 10 * MINUTE_SECONDS },
  potionofwaterbreathing: { traits: GILLS, seconds: HOUR_SECONDS },
};

/** By the effect's name, or the key of the item that it came from. */
export const EFFECTS: Known = {
  ...Object.fromEntries(Object.entries(TIMED).map(([key, { traits }]) => [key, traits])),
  waterbreathing: GILLS,
  waterbreather: GILLS,
  aquaticadaptation: GILLS,
  ontherocks: HOT,
  spiceoflife: COLD,
  nomadsroutine: BOTH,
};

export const asKey = (text: unknown): string =>
  (typeof text === "string" ? text : "").toLowerCase().replace(/[^a-z0-9]/g, "");

/** What it goes by, best first. Names get translated, and many Star Wars 5e items have only their importer's id. */
export function keysOf(item: Item): string[] {
  const imported = /\.name-([^.]+)/.exec(String(foundry.utils.getProperty(item.flags, "sw5e-importer.uid")))?.[1];
  const keys = [at(item, "identifier"), at(item, "type.baseItem"), imported, item.name].map(asKey);
  // Importers tell an item's editions apart by a suffix.
  return keys.map((key) => key.replace(/(legacy|2014|2024)$/, "")).filter(Boolean);
}

/** The entry for the first of these keys that has one. */
export function lookUp<T>(known: Record<string, T>, keys: string[]): T | undefined {
  return known[keys.find((key) => Object.hasOwn(known, key)) ?? ""];
}
