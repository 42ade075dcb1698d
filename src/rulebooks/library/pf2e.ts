// Facts and numbers from Pathfinder Second Edition, which are Open Game Content. Its notices are in `licenses/`.
import type { HazardRule, OutcomeRule } from "../../core/rulebook/format.ts";
import { HOUR_SECONDS, ROUND_SECONDS } from "../../core/vocabulary.ts";
import { COLORS } from "./entry.ts";
import { field, ON_THE_GROUND, type Piece, unless, type Words } from "./pieces.ts";

const { air, cold, earth, fire, poison } = COLORS;

/** No, half, full or double damage. `onHit` comes with any damage, and `onFailure` only with full or double. */
function basic(
  hit: OutcomeRule & { damage: unknown },
  onFailure: OutcomeRule[] = [],
  onHit: OutcomeRule[] = [],
): Partial<HazardRule> {
  return {
    onCriticalPass: [],
    onPass: [{ ...hit, half: true }, ...onHit],
    onFail: [hit, ...onHit, ...onFailure],
    onCriticalFail: [{ ...hit, double: true }, ...onHit, ...onFailure],
  };
}

/** Moves the poison on by this many stages, and deals what the new stage does. */
const stages = (levels: number): OutcomeRule[] => [
  { ailment: "spores", levels },
  ...[1, 2, 3].flatMap((stage): OutcomeRule[] => [
    { damage: `${stage}d8`, type: "poison", if: { ailment: { spores: stage } } },
    { status: "drained", value: stage, if: { ailment: { spores: stage } } },
  ]),
];
const SIX_ROUNDS = { ailment: "sporeTime", lasts: 6 * ROUND_SECONDS };
const SPORE_SAVE = { roll: "con", dc: field("yellowMoldDc") } as const;

const environment = (words: Words): Record<string, Piece> => ({
  damage: {
    ...{ icon: "triangle-exclamation", color: earth, settings: { Dc: 15, Damage: "1d6" } },
    hazards: [
      {
        trigger: ["enter", "turn", "manual"],
        save: { roll: "dex", dc: field("damageDc") },
        ...basic({ damage: field("damageDamage"), type: "untyped" }),
      },
    ],
  },
  lava: {
    ...{ icon: "volcano", color: fire, visible: true, settings: { Immersed: false, Near: "1d6", Damage: "18d6" } },
    hazards: [
      {
        trigger: ["enter", "turn"],
        onFail: [
          { damage: field("lavaNear"), type: "fire", if: { place: { lavaImmersed: false } } },
          { damage: field("lavaDamage"), type: "fire", if: { place: { lavaImmersed: true } } },
        ],
      },
    ],
  },
  smoke: {
    ...{
      icon: "smog",
      color: air,
      sideFeet: 60,
      weather: "fog",
      isWeather: true,
      visible: true,
      settings: { Choking: false },
    },
    effects: [
      { condition: "concealed", rolls: [{ on: "perception", bonus: -2 }], reminder: words("smoke.reminder") },
      { id: "chokingSmoke", when: { smokeChoking: true }, unbreathable: true },
    ],
  },
  sandstorm: {
    ...{ icon: "tornado", color: earth, weather: "fog", isWeather: true, settings: { Damage: "1d6", Choking: false } },
    hazards: [{ trigger: "turn", onFail: [{ damage: field("sandstormDamage"), type: "slashing" }] }],
    effects: [{ when: { sandstormChoking: true }, unbreathable: true }],
  },
  wind: {
    ...{ icon: "wind", color: air, weather: "leaves", isWeather: true, settings: { Dc: 15 } },
    effects: [{ rolls: [{ on: "rangedAttack", bonus: -2 }], reminder: words("wind.reminder") }],
    hazards: [
      {
        ...{ trigger: ["enter", "round"], save: { roll: "athletics", dc: field("windDc") } },
        adjust: [...ON_THE_GROUND, { if: { size: "small" }, bonus: -1 }, { if: { size: "tiny" }, bonus: -2 }],
        onFail: [{ stop: true }, { note: words("wind.held") }],
        onCriticalFail: [{ push: 10 }, { status: "prone" }],
      },
      {
        ...{ id: "windAloft", trigger: ["enter", "round"], save: { roll: "acrobatics", dc: field("windDc") } },
        ...{ adjust: unless({ flying: false }), onFail: [{ push: 30 }] },
      },
    ],
  },
  unevenGround: {
    ...{ icon: "hill-rockslide", color: earth, terrain: "rocks", visible: true, settings: { Dc: 15 } },
    effects: [{ adjust: ON_THE_GROUND, condition: "offGuard" }],
    hazards: [
      {
        ...{ trigger: "enter", save: { roll: "acrobatics", dc: field("unevenGroundDc") }, adjust: ON_THE_GROUND },
        ...{
          onFail: [{ stop: true }],
          onCriticalFail: [{ status: "prone" }, { note: words("unevenGround.turnEnds") }],
        },
      },
      {
        ...{ id: "keepFooting", label: words("unevenGround.keepFooting"), trigger: "manual", adjust: ON_THE_GROUND },
        ...{ save: { roll: "dex", dc: field("unevenGroundDc") }, onFail: [{ status: "prone" }] },
      },
    ],
  },
  starvation: { icon: "utensils", color: earth, environment: { climateRules: "pf2e", food: "none", drink: "none" } },
});

const hazards = (words: Words): Record<string, Piece> => ({
  web: {
    ...{ icon: "spider", color: air, sideFeet: 10, settings: { Dc: 20 } },
    ailments: { webbed: { label: words("web.webbed"), speedFeet: -10, recovery: "never" } },
    hazards: [
      {
        ...{ trigger: ["enter", "manual"], save: { roll: "dex", dc: field("webDc") }, onFail: [{ ailment: "webbed" }] },
        onCriticalFail: [{ ailment: "webbed" }, { status: "sickened", value: 1 }, { note: words("web.sickened") }],
      },
      {
        id: "escape",
        label: words("web.escape"),
        while: "webbed",
        trigger: "manual",
        save: { roll: ["athletics", "acrobatics"], dc: field("webDc") },
        onPass: [{ cure: "webbed" }],
      },
    ],
  },
  scree: {
    ...{ icon: "hill-rockslide", color: earth, settings: { Dc: 21, Damage: "2d10+13", Slide: 20 } },
    hazards: [
      {
        ...{ trigger: ["enter", "manual"], save: { roll: "dex", dc: field("screeDc") }, adjust: ON_THE_GROUND },
        ...basic(
          { damage: field("screeDamage"), type: "bludgeoning" },
          [{ push: field("screeSlide") }],
          [{ status: "prone" }],
        ),
      },
    ],
  },
  snowfall: {
    ...{ icon: "snowplow", color: cold, sideFeet: 10, settings: { Dc: 18, Damage: "2d6+3" } },
    ailments: { soaked: { label: words("snowfall.soaked"), reminder: words("snowfall.reminder") } },
    hazards: [
      {
        ...{ trigger: ["enter", "manual"], save: { roll: "dex", dc: field("snowfallDc") } },
        ...basic({ damage: field("snowfallDamage"), type: "bludgeoning" }, [
          { ailment: "soaked", lasts: HOUR_SECONDS },
        ]),
      },
    ],
  },
  yellowMold: {
    ...{ icon: "bacteria", color: poison, radiusFeet: 10, settings: { Dc: 26 } },
    ailments: {
      spores: { label: words("yellowMold.spores"), maxLevel: 3, recovery: "never" },
      sporeTime: { label: words("yellowMold.time") },
    },
    hazards: [
      {
        ...{
          trigger: ["enter", "manual"],
          save: SPORE_SAVE,
          adjust: unless({ immune: "poison" }, { ailment: "spores" }),
        },
        ...{ onFail: [SIX_ROUNDS, ...stages(1)], onCriticalFail: [SIX_ROUNDS, ...stages(2)] },
      },
      {
        ...{
          id: "spores",
          label: words("yellowMold.spores"),
          while: { spores: { atLeast: 1 }, sporeTime: 1 },
          trigger: "turnEnd",
          save: SPORE_SAVE,
        },
        ...{ onCriticalPass: stages(-2), onPass: stages(-1), onFail: stages(1), onCriticalFail: stages(2) },
      },
      {
        id: "sporesEnd",
        while: { spores: { atLeast: 1 }, sporeTime: 0 },
        trigger: "enter",
        onFail: [{ cure: "spores" }],
      },
    ],
  },
});

export const pf2e = (words: Words): Record<string, Piece> => ({ ...hazards(words), ...environment(words) });
