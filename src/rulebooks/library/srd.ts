// Facts and numbers from the System Reference Document 5.2. Its notice is in `licenses/`.
import { DAY_SECONDS, MINUTE_SECONDS, ROUND_SECONDS, YEAR_SECONDS } from "../../core/vocabulary.ts";
import { COLORS } from "./entry.ts";
import { after, doused, field, halfOnPass, ON_THE_GROUND, type Piece, unless, type Words } from "./pieces.ts";

const { air, cold, earth, fire, plant, poison, water } = COLORS;
const OWN_RULES = { climateRules: "srd" } as const;
const SPELL_DC = 13;
const HUMANOIDS = unless({ not: { type: "humanoid" } });
const STILL_TIRED = { exhaustion: 1, onlyFirst: true, if: { ailment: "cackle" } };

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
  cackleFever: {
    ...{ icon: "face-grin-squint-tears", color: poison, radiusFeet: 10, settings: { Dc: 10 } },
    ailments: {
      cackleCaught: { label: words("cackleFever.caught"), recovery: "never" },
      cackle: { label: words("cackleFever.name"), recovery: "never" },
      cackleProof: { label: words("cackleFever.proof") },
      laughing: { label: words("cackleFever.laughing"), condition: "incapacitated" },
    },
    hazards: [
      {
        trigger: ["turn", "manual"],
        save: { roll: "con", dc: field("cackleFeverDc") },
        adjust: [...HUMANOIDS, ...unless({ ailment: ["cackleCaught", "cackle", "cackleProof"] })],
        onFail: [{ ailment: "cackleCaught" }],
        onPass: [{ ailment: "cackleProof", lasts: DAY_SECONDS }],
      },
      after("cackleCaught", "1d4 days", [{ ailment: "cackle" }, { exhaustion: 1 }]),
      {
        ...{ id: "cackleRest", while: "cackle", trigger: "rest", save: { roll: "con", dc: 13 }, onFail: [STILL_TIRED] },
        onPass: [
          { cure: "cackle", afterPasses: 3 },
          STILL_TIRED,
          { ailment: "cackleProof", lasts: YEAR_SECONDS, if: { not: { ailment: "cackle" } } },
        ],
      },
      {
        ...{
          id: "cackleFit",
          label: words("cackleFever.fit"),
          while: "cackle",
          trigger: "manual",
          save: { roll: "con", dc: 13 },
        },
        onFail: [
          { damage: "1d10", type: "psychic" },
          { ailment: "laughing", lasts: MINUTE_SECONDS },
        ],
      },
      {
        id: "laughing",
        label: words("cackleFever.laughing"),
        while: "laughing",
        trigger: "turnEnd",
        save: { roll: "con", dc: 13 },
        onPass: [{ cure: "laughing" }],
      },
    ],
  },
  sewerPlague: {
    ...{ icon: "biohazard", color: poison, settings: { Dc: 11 } },
    ailments: {
      plagueCaught: { label: words("sewerPlague.caught"), recovery: "never" },
      plague: {
        label: words("sewerPlague.name"),
        recovery: "never",
        blocks: ["restHealing", "restExhaustion"],
        reminder: words("sewerPlague.reminder"),
      },
    },
    hazards: [
      {
        trigger: ["enter", "manual"],
        save: { roll: "con", dc: field("sewerPlagueDc") },
        adjust: [...HUMANOIDS, ...unless({ ailment: ["plagueCaught", "plague"] })],
        onFail: [{ ailment: "plagueCaught" }],
      },
      after("plagueCaught", "1d4 days", [{ ailment: "plague" }, { exhaustion: 1 }]),
      {
        ...{
          id: "plague",
          while: "plague",
          every: DAY_SECONDS,
          save: { roll: "con", dc: 11 },
          onFail: [{ exhaustion: 1 }],
        },
        onPass: [{ exhaustion: -1 }, { cure: "plague", if: { exhaustion: 0 } }],
      },
    ],
  },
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

function spells(words: Words): Record<string, Piece> {
  const obscured = [{ reminder: words("obscured") }];
  const cloud = { radiusFeet: 20, heightFeet: 20, visible: true, weather: "fog" } as const;
  return {
    spikes: {
      ...{ icon: "seedling", color: plant, radiusFeet: 20, terrain: "plants", settings: { Damage: "2d4" } },
      hazards: [
        { trigger: "move", adjust: ON_THE_GROUND, onFail: [{ damage: field("spikesDamage"), type: "piercing" }] },
      ],
    },
    grease: {
      ...{ icon: "oil-can", color: earth, sideFeet: 10, terrain: "liquid", visible: true, settings: { Dc: SPELL_DC } },
      hazards: [
        {
          trigger: ["enter", "turnEnd", "manual"],
          save: { roll: "dex", dc: field("greaseDc") },
          adjust: ON_THE_GROUND,
          onFail: [{ status: "prone" }],
        },
      ],
    },
    web: {
      ...{
        icon: "spider",
        color: air,
        heightFeet: 20,
        terrain: "web",
        visible: true,
        settings: { Dc: SPELL_DC, Burning: false },
      },
      ailments: { webbed: { label: words("web.webbed"), condition: "restrained" } },
      hazards: [
        {
          trigger: ["enter", "turn", "manual"],
          save: { roll: "dex", dc: field("webDc") },
          onFail: [{ ailment: "webbed" }],
        },
        {
          id: "breakFree",
          label: words("web.breakFree"),
          while: "webbed",
          trigger: "manual",
          save: { roll: "athletics", dc: field("webDc") },
          onPass: [{ cure: "webbed" }],
        },
        {
          id: "webFire",
          label: words("web.fire"),
          when: { webBurning: true },
          trigger: "turn",
          onFail: [{ damage: "2d4", type: "fire" }],
        },
      ],
    },
    cloudkill: {
      ...{
        icon: "skull-crossbones",
        color: poison,
        ...cloud,
        settings: { Dc: SPELL_DC, Damage: "5d8" },
        effects: obscured,
      },
      hazards: [
        {
          trigger: ["enter", "turnEnd", "manual"],
          save: { roll: "con", dc: field("cloudkillDc") },
          ...halfOnPass({ damage: field("cloudkillDamage"), type: "poison" }),
        },
      ],
    },
    stinkingCloud: {
      ...{ icon: "smog", color: poison, ...cloud, settings: { Dc: SPELL_DC }, effects: obscured },
      ailments: {
        retching: {
          label: words("stinkingCloud.retching"),
          condition: "poisoned",
          reminder: words("stinkingCloud.reminder"),
        },
      },
      hazards: [
        {
          trigger: ["turn", "manual"],
          save: { roll: "con", dc: field("stinkingCloudDc") },
          adjust: unless({ immune: "poisoned" }),
          onFail: [{ ailment: "retching", lasts: ROUND_SECONDS }],
        },
        { id: "retching", while: "retching", trigger: "turnEnd", onFail: [{ cure: "retching" }] },
      ],
    },
    sleetStorm: {
      ...{
        icon: "cloud-meatball",
        color: cold,
        ...cloud,
        heightFeet: 40,
        weather: "blizzard",
        terrain: "ice",
        settings: { Dc: SPELL_DC },
        effects: obscured,
      },
      hazards: [
        {
          trigger: ["enter", "turn", "manual"],
          save: { roll: "dex", dc: field("sleetStormDc") },
          onFail: [{ status: "prone" }, { note: words("sleetStorm.note") }],
        },
      ],
    },
  };
}

export const srd = (words: Words): Record<string, Piece> => ({
  ...outdoors(words),
  ...traps(words),
  ...spells(words),
  ...contagions(words),
  ...places,
});
