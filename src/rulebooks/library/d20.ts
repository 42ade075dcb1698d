// Facts and numbers from the 3.5 System Reference Document, which are Open Game Content. Its notice is in `licenses/`.
import type { Match, OutcomeRule } from "../../core/rulebook/format.ts";
import { HOUR_SECONDS, MINUTE_SECONDS, ROUND_SECONDS, type Size, SIZES } from "../../core/vocabulary.ts";
import { COLORS } from "./entry.ts";
import {
  after,
  BREATHING,
  doused,
  field,
  ON_THE_GROUND,
  type OwnHazard,
  type Piece,
  unless,
  type Words,
} from "./pieces.ts";

const { air, earth, fire, plant, poison } = COLORS;
const OWN_RULES = { climateRules: "d20" } as const;
const nonlethal = (damage: string | { field: string }, type = "untyped"): OutcomeRule => ({
  damage,
  type,
  nonlethal: true,
});
const CATCHES_FIRE: OutcomeRule[] = [{ damage: "1d6", type: "fire" }, { ailment: "alight" }];
const NOT_ALIGHT = unless({ immune: "fire" }, { ailment: "alight" });

/** A save now, and another a minute later whatever came of the first. */
function inhaledPoison(name: string, trigger: OwnHazard["trigger"], first: string, second: string): OwnHazard[] {
  const [ailment, save] = [`${name}Breathed`, { roll: "con", dc: field(`${name}Dc`) } as const];
  const adjust = [...BREATHING, ...unless({ immune: "poison" }, { ailment })];
  return [
    { trigger, save, adjust, onFail: [{ abilityDamage: first, ability: "con" }, { ailment }], onPass: [{ ailment }] },
    {
      ...after(ailment, MINUTE_SECONDS, [{ abilityDamage: second, ability: "con" }]),
      save,
      onPass: [{ cure: ailment }],
    },
  ];
}

/** The largest size that each wind blows away, knocks down, and holds back. */
const WINDS: Record<string, { dc: number; sizes: (Size | undefined)[]; ranged?: number; listen?: number }> = {
  strong: { dc: 10, sizes: [undefined, "tiny", "tiny"], ranged: -2, listen: -2 },
  severe: { dc: 15, sizes: ["tiny", "small", "medium"], ranged: -4, listen: -4 },
  windstorm: { dc: 18, sizes: ["small", "medium", "huge"], listen: -8 },
  hurricane: { dc: 20, sizes: ["medium", "large", "huge"] },
  tornado: { dc: 30, sizes: ["large", "huge", "colossal"] },
};

/** A flier counts as one size smaller. */
function windResults(largest: (Size | undefined)[], flying: boolean, results: OutcomeRule[][]): OutcomeRule[] {
  const ends = largest.map((size) => (size ? SIZES.indexOf(size) + 1 + Number(flying) : 0));
  return results.flatMap((outcomes, index) => {
    const match: Match = { flying, size: SIZES.slice(ends[index - 1] ?? 0, ends[index]) };
    return match.size?.length ? outcomes.map((outcome) => ({ ...outcome, if: match })) : [];
  });
}

const weather = (words: Words): Record<string, Piece> => ({
  sandstorm: {
    ...{
      icon: "tornado",
      color: earth,
      weather: "fog",
      isWeather: true,
      choices: ["sandstorm", "duststorm", "greaterDuststorm"],
    },
    hazards: [
      { when: { sandstorm: "sandstorm" }, every: HOUR_SECONDS, onFail: [nonlethal("1d3")] },
      { id: "dust", when: { sandstorm: "greaterDuststorm" }, trigger: "turn", onFail: [nonlethal("1d3")] },
    ],
    effects: [
      { when: { sandstorm: "sandstorm" }, rolls: [{ on: "perception", bonus: -4 }], reminder: words("sandstorm.sand") },
      {
        id: "dust",
        when: { sandstorm: ["duststorm", "greaterDuststorm"] },
        rolls: [{ on: "perception", bonus: -8 }],
        reminder: words("sandstorm.dust"),
      },
      { id: "chokingDust", when: { sandstorm: "greaterDuststorm" }, unbreathable: true },
    ],
  },
  wind: {
    ...{ icon: "wind", color: air, weather: "leaves", isWeather: true, choices: Object.keys(WINDS) },
    settings: { Funnel: false },
    ailments: { whirled: { label: words("wind.whirled") } },
    hazards: [
      ...Object.entries(WINDS).map(([wind, { dc, sizes }]): OwnHazard => ({
        ...{ id: wind, when: { wind }, trigger: ["enter", "round"], save: { roll: "con", dc } },
        onFail: [
          ...windResults(sizes, false, [
            [{ status: "prone" }, { push: "1d4 x 10" }, nonlethal("2d4")],
            [{ status: "prone" }],
            [{ stop: true }, { note: words("wind.checked") }],
          ]),
          ...windResults(sizes, true, [
            [{ push: "2d6 x 10" }, nonlethal("2d6")],
            [{ push: "1d6 x 10" }],
            [{ push: "1d6 x 5" }],
          ]),
        ],
      })),
      {
        id: "funnel",
        when: { windFunnel: true },
        trigger: "enter",
        adjust: unless({ ailment: "whirled" }),
        onFail: [{ ailment: "whirled", lasts: "1d10 rounds" }],
      },
      {
        id: "whirled",
        label: words("wind.whirled"),
        while: "whirled",
        trigger: "turn",
        onFail: [{ damage: "6d6", type: "untyped" }],
      },
    ],
    effects: Object.entries(WINDS).map(([wind, { ranged, listen }]) => ({
      ...{ id: wind, when: { wind } },
      ...(ranged && { rolls: [{ on: "rangedAttack", bonus: ranged }] }),
      reminder: words(listen ? `wind.${wind}` : "wind.deafening"),
    })),
  },
});

const fires = (words: Words): Record<string, Piece> => ({
  lava: {
    icon: "volcano",
    color: fire,
    visible: true,
    environment: { ...OWN_RULES, temperatureF: 2000, beyondSuits: true },
  },
  smoke: {
    ...{ icon: "smog", color: air, weather: "fog", visible: true, settings: { Dc: 15 } },
    ailments: { choking: { label: words("smoke.choking"), reminder: words("smoke.lost") } },
    effects: [{ reminder: words("smoke.reminder") }],
    hazards: [
      {
        ...{ trigger: "turn", save: { roll: "con", dc: field("smokeDc"), dcStep: 1 }, adjust: BREATHING },
        onFail: [{ ...nonlethal("1d6"), if: { ailment: "choking" } }, { ailment: "choking" }],
        onPass: [{ cure: "choking" }],
      },
    ],
  },
  catchingFire: {
    ...{ icon: "fire", color: fire, sideFeet: 10, visible: true, settings: { Dc: 15 } },
    ailments: { alight: { label: words("catchingFire.alight"), condition: "burning", recovery: "never" } },
    hazards: [
      {
        trigger: ["enter", "manual"],
        save: { roll: "dex", dc: field("catchingFireDc") },
        adjust: NOT_ALIGHT,
        onFail: CATCHES_FIRE,
      },
      {
        ...{
          id: "alight",
          label: words("catchingFire.alight"),
          while: "alight",
          trigger: "turn",
          save: { roll: "dex", dc: field("catchingFireDc") },
        },
        onFail: [{ damage: "1d6", type: "fire" }],
        onPass: [{ cure: "alight" }],
      },
      {
        ...{
          id: "smother",
          label: words("catchingFire.smother"),
          while: "alight",
          trigger: "manual",
          save: { roll: "dex", dc: field("catchingFireDc") },
        },
        adjust: [{ if: { ailment: "alight" }, bonus: 4 }],
        onPass: [{ cure: "alight" }],
      },
      doused("alight", words("catchingFire.doused")),
    ],
  },
  forestFire: {
    ...{ icon: "fire-flame-curved", color: fire, sideFeet: 60, weather: "fog", visible: true },
    environment: { features: { d20: { forestFire: true, smoke: true } } },
    hazards: [
      { trigger: "turn", adjust: BREATHING, onFail: [{ damage: "1d6", type: "fire" }] },
      {
        ...{
          id: "forestHeat",
          label: words("forestFire.heat"),
          every: 5 * ROUND_SECONDS,
          save: { roll: "con", dc: 15, dcStep: 1 },
        },
        adjust: [
          { if: [{ armor: ["light", "medium", "heavy"] }, { trait: ["heavyClothing", "coldGear"] }], bonus: -4 },
        ],
        onFail: [nonlethal("1d4", "fire")],
      },
      {
        ...{
          id: "forestFlames",
          label: words("catchingFire.name"),
          trigger: ["enter", "period"],
          every: MINUTE_SECONDS,
        },
        ...{ save: { roll: "dex", dc: 15 }, adjust: NOT_ALIGHT, onFail: CATCHES_FIRE },
      },
    ],
  },
});

const ground = (words: Words): Record<string, Piece> => ({
  acid: {
    ...{ icon: "flask", color: poison, visible: true, settings: { Immersed: false } },
    hazards: [
      {
        ...{ trigger: ["enter", "turn"], adjust: ON_THE_GROUND },
        onFail: [
          { damage: "1d6", type: "acid", if: { place: { acidImmersed: false } } },
          { damage: "10d6", type: "acid", if: { place: { acidImmersed: true } } },
        ],
      },
    ],
  },
  fumes: {
    ...{ icon: "flask-vial", color: poison, sideFeet: 30, settings: { Dc: 13 } },
    ailments: { fumesBreathed: { label: words("fumes.breathed"), recovery: "never" } },
    hazards: inhaledPoison("fumes", "enter", "1", "1d4"),
  },
  quicksand: {
    ...{ icon: "hourglass-half", color: earth, terrain: "mud", settings: { Dc: 10 } },
    ailments: { under: { label: words("quicksand.under"), unbreathable: true } },
    hazards: [
      {
        ...{ trigger: ["enter", "turn"], save: { roll: "athletics", dc: field("quicksandDc"), criticalMargin: 5 } },
        adjust: [...ON_THE_GROUND, ...unless({ ailment: "under" })],
        onFail: [{ stop: true }],
        onCriticalFail: [{ ailment: "under" }, { stop: true }],
        onPass: [{ stop: true }],
        onCriticalPass: [{ stop: true }, { note: words("quicksand.moves") }],
      },
      {
        id: "surface",
        label: words("quicksand.surface"),
        while: "under",
        trigger: "turn",
        save: { roll: "athletics", dc: 15, dcStep: 1 },
        onPass: [{ cure: "under" }],
      },
    ],
  },
  greenSlime: {
    ...{ icon: "droplet", color: plant, sideFeet: 5, settings: { Damage: "1d6" } },
    ailments: {
      slimed: { label: words("greenSlime.slimed"), recovery: "never", reminder: words("greenSlime.reminder") },
    },
    hazards: [
      { trigger: ["enter", "manual"], onFail: [{ ailment: "slimed" }] },
      {
        id: "slimed",
        while: "slimed",
        trigger: ["enter", "turn"],
        onFail: [{ abilityDamage: field("greenSlimeDamage"), ability: "con" }],
      },
      {
        id: "scrape",
        label: words("greenSlime.scrape"),
        while: "slimed",
        trigger: "manual",
        onFail: [{ cure: "slimed" }],
      },
    ],
  },
  brownMold: {
    ...{ icon: "bacterium", color: earth, sideFeet: 15, settings: { Damage: "3d6" } },
    hazards: [
      {
        trigger: ["enter", "turn"],
        adjust: unless({ type: ["construct", "undead"] }),
        onFail: [nonlethal(field("brownMoldDamage"), "cold")],
      },
    ],
  },
  yellowMold: {
    ...{ icon: "bacteria", color: poison, radiusFeet: 10, settings: { Dc: 15 } },
    ailments: { yellowMoldBreathed: { label: words("yellowMold.breathed"), recovery: "never" } },
    hazards: inhaledPoison("yellowMold", "manual", "1d6", "2d6"),
  },
});

export const d20 = (words: Words): Record<string, Piece> => ({
  ...ground(words),
  ...fires(words),
  ...weather(words),
  altitude: { icon: "mountain", color: air, environment: { ...OWN_RULES, altitudeFeet: 10_000 } },
  starvation: { icon: "utensils", color: earth, environment: { ...OWN_RULES, food: "none", drink: "none" } },
  forcedMarch: { icon: "person-hiking", color: earth, environment: { ...OWN_RULES, pace: "normal" } },
});
