// Facts and numbers from the Starfinder Core Rulebook, which are Open Game Content. Its notice is in `licenses/`.
import type { OutcomeRule } from "../../core/rulebook/format.ts";
import { DAY_SECONDS } from "../../core/vocabulary.ts";
import { COLORS } from "./entry.ts";
import { field, type Piece, unless, type Words } from "./pieces.ts";

const DC = field("radiationDc");
const LOW = { radiationDc: { atMost: 13 } };

/** The first save of an exposure costs hit points, and so does each once the creature is weakened. */
const BURN: OutcomeRule[] = [
  {
    damage: field("radiationDamage"),
    type: "untyped",
    if: [{ not: { ailment: "exposed" } }, { ailment: "poisoning" }],
  },
  { ailment: "exposed" },
];

export const starfinder = (words: Words): Record<string, Piece> => ({
  radiation: {
    ...{ icon: "radiation", color: COLORS.poison, radiusFeet: 30, settings: { Dc: 13, Damage: "3" } },
    ailments: {
      exposed: { label: words("radiation.exposed") },
      poisoning: { label: words("radiation.poisoning"), maxLevel: 5, recovery: DAY_SECONDS },
      sickness: { label: words("radiation.sickness"), maxLevel: 7, recovery: "never" },
    },
    hazards: [
      {
        ...{ trigger: ["enter", "turn"], save: { roll: "con", dc: DC } },
        adjust: [
          ...unless({ immune: "poison" }, { trait: "enviroSuit", place: LOW }),
          { if: { trait: "enviroSuit" }, bonus: 4 },
        ],
        onPass: BURN,
        onFail: [...BURN, { ailment: "poisoning" }, { death: true, if: { ailment: { poisoning: 5 } } }],
      },
      ...[2, 3, 4].map((step) => ({
        ...({
          id: `step${step}`,
          label: words("radiation.sickness"),
          while: { poisoning: { atLeast: step } },
          trigger: "enter",
        } as const),
        save: { roll: "con", dc: 18 } as const,
        adjust: unless({ ailment: "sickness" }),
        onFail: [{ ailment: "sickness" }],
      })),
      {
        ...{
          id: "sickness",
          label: words("radiation.sickness"),
          while: "sickness",
          every: DAY_SECONDS,
          save: { roll: "con", dc: DC },
        },
        onPass: [{ ailment: "sickness", levels: -1, afterPasses: 3, inARow: true }],
        onFail: [{ ailment: "sickness" }, { death: true, if: { ailment: { sickness: 7 } } }],
      },
    ],
    effects: [
      ...[1, 2].map((step) => ({
        ...{ id: `weakened${step}`, label: words("radiation.poisoning"), while: { poisoning: { atLeast: step } } },
        rolls: (["con", "con.check"] as const).map((on) => ({ on, bonus: -2 })),
      })),
      { id: "debilitated", while: { poisoning: 3 }, reminder: words("radiation.debilitated") },
      { id: "unconscious", while: { poisoning: { atLeast: 4 } }, condition: "unconscious" },
      {
        id: "sick",
        label: words("radiation.sickness"),
        while: { sickness: { atLeast: 2 } },
        condition: ["sickened", "fatigued"],
      },
      {
        id: "impaired",
        label: words("radiation.sickness"),
        while: { sickness: { atLeast: 3 } },
        condition: "exhausted",
        reminder: words("radiation.impaired"),
      },
      {
        id: "comatose",
        label: words("radiation.sickness"),
        while: { sickness: { atLeast: 6 } },
        condition: "unconscious",
      },
    ],
  },
});
