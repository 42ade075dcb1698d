// Facts and numbers from the System Reference Document 5.2. Its notice is in `licenses/`.
import { DAY_SECONDS, MINUTE_SECONDS, YEAR_SECONDS } from "../../core/vocabulary.ts";
import { COLORS } from "./entry.ts";
import { doused, field, halfOnPass, ON_THE_GROUND, type Piece, unless, type Words } from "./pieces.ts";
import { cackleFever, sewerPlague, STILL_TIRED } from "./srd-diseases.ts";
import { spells } from "./srd-spells.ts";

const { air, cold, earth, fire, poison, water } = COLORS;
const OWN_RULES = { climateRules: "srd" } as const;

const places: Record<string, Piece> = {
  deepWater: {
    icon: "anchor",
    color: water,
    visible: true,
    environment: { ...OWN_RULES, immersion: "swimming", depthFeet: 150 },
  },
  extremeCold: { icon: "temperature-low", color: cold, environment: { ...OWN_RULES, temperatureF: 0 } },
  extremeHeat: { icon: "temperature-high", color: fire, environment: { ...OWN_RULES, temperatureF: 100 } },
  frigidWater: {
    icon: "icicles",
    color: cold,
    visible: true,
    environment: { ...OWN_RULES, immersion: "swimming", temperatureF: 35 },
  },
  highAltitude: { icon: "mountain", color: air, environment: { ...OWN_RULES, altitudeFeet: 10_000 } },
  dehydration: { icon: "droplet-slash", color: earth, environment: { ...OWN_RULES, drink: "none" } },
  malnutrition: { icon: "utensils", color: earth, environment: { ...OWN_RULES, food: "none" } },
  extendedTravel: { icon: "person-hiking", color: earth, environment: { ...OWN_RULES, pace: "normal" } },
};

const outdoors = (words: Words): Record<string, Piece> => ({
  precipitation: {
    ...{ icon: "cloud-showers-heavy", color: water, weather: "rainStorm", isWeather: true },
    effects: [{ rolls: [{ on: "perception", mode: "disadvantage" }], reminder: words("precipitation.reminder") }],
  },
  wind: {
    ...{ icon: "wind", color: air, weather: "leaves", isWeather: true, settings: { Sand: false } },
    effects: [
      { rolls: [{ on: "rangedAttack", mode: "disadvantage" }] },
      { id: "windAloft", adjust: unless({ flying: false }), reminder: words("wind.reminder") },
      { id: "windSand", when: { windSand: true }, rolls: [{ on: "perception", mode: "disadvantage" }] },
    ],
  },
  travelPace: {
    ...{ icon: "person-running", color: earth, choices: ["fast", "normal", "slow"] },
    effects: [
      {
        id: "fastPace",
        when: { travelPace: "fast" },
        rolls: (["perception", "survival", "stealth"] as const).map((on) => ({ on, mode: "disadvantage" })),
      },
      { id: "normalPace", when: { travelPace: "normal" }, rolls: [{ on: "stealth", mode: "disadvantage" }] },
      {
        id: "slowPace",
        when: { travelPace: "slow" },
        rolls: (["perception", "survival"] as const).map((on) => ({ on, mode: "advantage" })),
      },
    ],
  },
  ice: {
    ...{ icon: "snowflake", color: cold, terrain: "ice", visible: true, settings: { Dc: 10 } },
    hazards: [
      {
        trigger: ["enter", "turn"],
        save: { roll: "dex", dc: field("iceDc") },
        adjust: ON_THE_GROUND,
        onFail: [{ status: "prone" }],
      },
    ],
  },
  thinIce: {
    ...{ icon: "burst", color: cold, sideFeet: 10 },
    ailments: { fellThrough: { label: words("thinIce.fellThrough"), recovery: "never" } },
    hazards: [
      { trigger: "manual", adjust: ON_THE_GROUND, onFail: [{ ailment: "fellThrough" }] },
      {
        ...{ id: "chill", label: words("frigidWater.name"), while: "fellThrough", every: MINUTE_SECONDS },
        onset: { score: "con", times: MINUTE_SECONDS },
        save: { roll: "con", dc: 10 },
        adjust: unless({ resists: "cold" }, { trait: "coldAdapted" }),
        onFail: [{ exhaustion: 1 }],
      },
      {
        id: "climbOut",
        label: words("thinIce.climbOut"),
        while: "fellThrough",
        trigger: "manual",
        onFail: [{ cure: "fellThrough" }],
      },
    ],
  },
});

const traps = (words: Words): Record<string, Piece> => ({
  burning: {
    ...{ icon: "fire", color: fire, sideFeet: 10, visible: true, settings: { Damage: "1d4" } },
    ailments: { alight: { label: words("burning.name"), condition: "burning", recovery: "never" } },
    hazards: [
      {
        id: "flames",
        trigger: ["enter", "manual"],
        adjust: unless({ immune: "fire" }),
        onFail: [{ ailment: "alight" }],
      },
      { while: "alight", trigger: "turn", onFail: [{ damage: field("burningDamage"), type: "fire" }] },
      {
        id: "putOut",
        label: words("burning.putOut"),
        while: "alight",
        trigger: "manual",
        onFail: [{ cure: "alight" }, { status: "prone" }],
      },
      doused("alight", words("burning.doused")),
    ],
  },
  pit: {
    ...{ icon: "arrow-down", color: earth, sideFeet: 10, settings: { Depth: 10, Spiked: false, Spikes: "2d8" } },
    hazards: [
      {
        trigger: ["enter", "manual"],
        adjust: ON_THE_GROUND,
        onFail: [
          { fall: field("pitDepth") },
          { damage: field("pitSpikes"), type: "piercing", if: { place: { pitSpiked: true } } },
        ],
      },
    ],
  },
  roof: {
    ...{ icon: "house-crack", color: earth, sideFeet: 10, settings: { Dc: 13, Damage: "2d10" } },
    hazards: [
      {
        trigger: "manual",
        save: { roll: "dex", dc: field("roofDc") },
        ...halfOnPass({ damage: field("roofDamage"), type: "bludgeoning" }),
      },
    ],
  },
});

const contagions = (words: Words): Record<string, Piece> => ({
  cackleFever: cackleFever(words, {
    onset: "1d4 days",
    recovery: [
      { cure: "cackle", afterPasses: 3 },
      STILL_TIRED,
      { ailment: "cackleProof", lasts: YEAR_SECONDS, if: { not: { ailment: "cackle" } } },
    ],
  }),
  sewerPlague: sewerPlague(words, ["restHealing", "restExhaustion"], { every: DAY_SECONDS }),
  sightRot: {
    ...{ icon: "eye-low-vision", color: poison, settings: { Dc: 15 } },
    ailments: { rot: { label: words("sightRot.name"), condition: "blinded", recovery: "never" } },
    hazards: [
      {
        trigger: "manual",
        save: { roll: "con", dc: field("sightRotDc") },
        adjust: unless({ not: { type: ["beast", "humanoid"] } }),
        onFail: [{ ailment: "rot" }],
      },
      {
        id: "ointment",
        label: words("sightRot.ointment"),
        while: "rot",
        trigger: "manual",
        onFail: [{ cure: "rot", afterPasses: 3 }],
      },
    ],
  },
});

export const srd = (words: Words): Record<string, Piece> => ({
  ...outdoors(words),
  ...traps(words),
  ...spells(words),
  ...contagions(words),
  ...places,
});
