import { registry } from "../../foundry/storage/rulebooks.ts";
import { setting } from "../../foundry/storage/settings.ts";
import { sayValue, t } from "../../foundry/text.ts";
import { DEFAULT_DIRECTION_DEGREES, type Environment, isWater, POISON_PRESETS } from "../../core/environment.ts";
import type { Creature } from "../../core/creature.ts";
import { isWeightless } from "../../rulebooks/sw5e/bands.ts";
import type { Quantity } from "../../core/message.ts";
import { isSame } from "../../core/plain-data.ts";
import { rules } from "../../rulebooks/rules.ts";
import {
  readDuration,
  readGravity,
  readLength,
  readNumber,
  readTemperature,
  writeDuration,
} from "../../core/typed-input.ts";
import { feetToMetres, toCelsius } from "../../core/units.ts";
import { AFFECTS, ATMOSPHERES, CLIMATE_RULES, GRAVITY_RULES, IMMERSIONS } from "../../core/vocabulary.ts";
import { PACES, SHARES } from "../../core/travel.ts";
import { weatherOf } from "../../rulebooks/library/books.ts";

/** How one value of an environment is typed or chosen. */
export interface ValueFormat {
  read(text: string): unknown;
  write(value: unknown): string;
  /** The value in words, as an inherited one is shown. */
  say(value: unknown): string;
  choices?: readonly string[];
  /** A tick in place of a list of yes and no. */
  isTick?: boolean;
  /** What holds where nothing sets it. */
  usual?: unknown;
  /** The language key of a line to show under it, once it is set. */
  hintOnceSet?: string;
  /** Whether it could make any difference to this place. */
  applies?(resolved: Environment, isRegion: boolean): boolean;
}

function choice(choices: readonly string[], say: (id: string) => string): ValueFormat {
  return { choices, say, read: (text) => text, write: String };
}

function quantity(unit: Quantity["unit"], read: ValueFormat["read"], write: (amount: number) => string): ValueFormat {
  return { read, write, say: (amount: number) => sayValue({ unit, amount }) };
}

// Not the reader's own number format, whose "2,000" could not be read back.
const plain = (amount: number, decimals = 3): string => String(Number(amount.toFixed(decimals))).replace("-", "−");

const yesOrNo: ValueFormat = {
  ...choice(["true", "false"], (id) => t(`HOSTILE.console.editor.answer.${id}`)),
  read: (text) => text === "true",
};
const dice: ValueFormat = { read: (text) => text, write: String, say: String };
const number: ValueFormat = { ...dice, read: readNumber };

const onScenes: ValueFormat["applies"] = (_resolved, isRegion) => !isRegion;

/** Whether the rules would treat a creature here any differently, if the place had this value. */
function changesRules(field: keyof Environment, value: unknown, creature: Creature = {}): ValueFormat["applies"] {
  const hazardsIn = (place: Environment): unknown => rules.assess(place, creature, {}).hazards;
  return (resolved) =>
    !isSame(hazardsIn({ ...resolved, [field]: undefined }), hazardsIn({ ...resolved, [field]: value }));
}

function pushesAnyone(place: Environment): boolean {
  const hazardsIn = (directionDegrees: number): unknown =>
    registry().assess({ ...place, directionDegrees }, { size: "tiny" }, {}).hazards;
  return !isSame(hazardsIn(0), hazardsIn(DEFAULT_DIRECTION_DEGREES));
}

const length = quantity(
  "feet",
  (text) => readLength(text, setting("lengthUnit")),
  (feet) => (setting("lengthUnit") === "m" ? `${plain(feetToMetres(feet), 2)} m` : `${plain(feet, 2)} ft`),
);

/** The library and journeys set these, so they show only where they have been set. */
function travelChoice(field: "pace" | "food" | "drink", choices: readonly string[], words: string): ValueFormat {
  const applies: ValueFormat["applies"] = (resolved) => resolved[field] !== undefined;
  return { ...choice(choices, (id) => t(`HOSTILE.travel.${words}.${id}`)), usual: choices[0], applies };
}

export const FIELDS: Record<Exclude<keyof Environment, "features" | "schedule">, ValueFormat> = {
  gravity: quantity("g", readGravity, (g) => `${g === 1 / 3 ? "1/3" : plain(g)} g`),
  gravityRules: { ...choice(GRAVITY_RULES, (id) => t(`HOSTILE.gravityRules.${id}`)), applies: onScenes },
  handholds: { ...yesOrNo, applies: isWeightless },
  openSpace: { ...yesOrNo, applies: isWeightless },
  ceilingFeet: {
    ...length,
    applies: (resolved) => isWeightless(resolved) && !resolved.openSpace,
  },
  atmosphere: choice(ATMOSPHERES, (id) => t(`HOSTILE.atmosphere.${id}`)),
  poison: {
    ...choice([...Object.keys(POISON_PRESETS), "custom"], (id) => t(`HOSTILE.console.editor.poison.${id}`)),
    applies: ({ atmosphere }) => atmosphere === "toxic",
  },
  temperatureF: quantity(
    "fahrenheit",
    (text) => readTemperature(text, setting("temperatureUnit")),
    (degrees) =>
      setting("temperatureUnit") === "C" ? `${plain(toCelsius(degrees), 1)} °C` : `${plain(degrees, 1)} °F`,
  ),
  water: { ...yesOrNo, applies: changesRules("water", true) },
  exposureDice: { ...dice, applies: changesRules("exposureDice", "1") },
  saveDice: { ...dice, applies: changesRules("saveDice", "1") },
  immersion: {
    ...choice(IMMERSIONS, (id) => t(`HOSTILE.immersion.${id}`)),
    usual: IMMERSIONS[0],
    hintOnceSet: "HOSTILE.console.editor.waterHint",
  },
  directionDegrees: { ...number, usual: DEFAULT_DIRECTION_DEGREES, applies: pushesAnyone },
  depthFeet: { ...length, applies: isWater },
  beyondSuits: { ...yesOrNo, applies: changesRules("beyondSuits", true, { traits: ["enviroSuit"] }) },
  climateRules: {
    ...choice(CLIMATE_RULES, (id) => t(`HOSTILE.climateRules.${id}`)),
    usual: CLIMATE_RULES[0],
    applies: onScenes,
  },
  affects: { ...choice(AFFECTS, (id) => t(`HOSTILE.console.editor.affects.${id}`)), applies: onScenes },
  // It means "Party only". It shows where a program has set it, since it then overrules "Who is affected".
  localsAreNatives: { ...yesOrNo, applies: ({ localsAreNatives }) => !!localsAreNatives },
  altitudeFeet: { ...length, applies: ({ altitudeFeet }) => !!altitudeFeet },
  pace: travelChoice("pace", ["none", ...PACES], "pace"),
  food: travelChoice("food", SHARES, "share"),
  drink: travelChoice("drink", SHARES, "share"),
  showsWeather: {
    ...yesOrNo,
    isTick: true,
    applies: (resolved, isRegion) => !isRegion && !!weatherOf(resolved),
  },
};

/** The parts of a poison of the GM's own. */
export const POISON_FIELDS: Record<string, ValueFormat> = {
  onsetSeconds: quantity("seconds", readDuration, writeDuration),
  periodSeconds: quantity("seconds", readDuration, writeDuration),
  dc: number,
  dcStep: number,
  damage: dice,
  condition: choice(["poisoned", "weakened", "blinded", "unconscious", "incapacitated"], (id) =>
    t(`HOSTILE.condition.${id}`),
  ),
  breathable: yesOrNo,
};
