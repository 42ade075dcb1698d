// Facts and numbers from the System Reference Document 5.2. Its notice is in `licenses/`.
import { ROUND_SECONDS } from "../../core/vocabulary.ts";
import { COLORS } from "./entry.ts";
import { field, halfOnPass, ON_THE_GROUND, type Piece, unless, type Words } from "./pieces.ts";

const { air, cold, earth, plant, poison } = COLORS;
const SPELL_DC = 13;

export function spells(words: Words): Record<string, Piece> {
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
