// Facts and numbers from the System Reference Document 5.1. Its notice is in `licenses/`.
import type { Adjustment, OutcomeRule } from "../../core/rulebook/format.ts";
import { DAY_SECONDS } from "../../core/vocabulary.ts";
import { COLORS } from "./entry.ts";
import { after, field, type Piece, unless, type Words } from "./pieces.ts";
import { cackleFever, sewerPlague, STILL_TIRED } from "./srd-diseases.ts";

const { earth, poison } = COLORS;
const THIRST: OutcomeRule[] = [
  { exhaustion: 1, if: { exhaustion: { atLeast: 1 } } },
  { exhaustion: 1 },
  { ailment: "deprived" },
];

/** Each pass takes an average d6 off the DC of 13, so the fourth cures it. */
const WANING: Adjustment[] = [4, 3, 4].map((bonus, index) => ({
  if: { ailment: { waning: { atLeast: index + 1 } } },
  bonus,
}));

export const srd51 = (words: Words): Record<string, Piece> => ({
  rations: {
    ...{ icon: "bowl-food", color: earth, choices: ["noFood", "halfFood", "halfWater", "noWater"] },
    ailments: { deprived: { label: words("rations.deprived"), blocks: "restExhaustion", recovery: DAY_SECONDS } },
    hazards: [
      ...(["noFood", "halfFood"] as const).map((rations, index) => {
        const day = DAY_SECONDS * (index + 1);
        const onset = { modifier: "con", times: day, plus: 3 * day, atLeast: day } as const;
        return {
          id: rations,
          when: { rations },
          onset,
          every: day,
          onFail: [{ exhaustion: 1 }, { ailment: "deprived" }],
        };
      }),
      {
        id: "halfWater",
        when: { rations: "halfWater" },
        every: DAY_SECONDS,
        save: { roll: "con", dc: 15 },
        onFail: THIRST,
      },
      { id: "noWater", when: { rations: "noWater" }, every: DAY_SECONDS, onFail: THIRST },
    ],
  },
  cackleFever: cackleFever(words, {
    onset: "1d4 hours",
    adjust: WANING,
    ailments: { waning: { label: words("cackleFever.waning"), maxLevel: 4, recovery: "never" } },
    recovery: [
      { ailment: "waning" },
      { cure: "cackle", if: { ailment: { waning: 4 } } },
      { cure: "waning", if: { ailment: { waning: 4 } } },
      STILL_TIRED,
    ],
  }),
  sewerPlague: sewerPlague(words, "restHealing", { trigger: "rest" }),
  sightRot: {
    ...{ icon: "eye-low-vision", color: poison, settings: { Dc: 15 } },
    ailments: {
      rotCaught: { label: words("sightRot.caught"), recovery: "never" },
      rot: {
        label: words("sightRot.name"),
        maxLevel: 5,
        recovery: "never",
        perLevel: {
          rolls: [
            { on: "attack", bonus: -1 },
            { on: "perception", bonus: -1 },
          ],
        },
      },
      soothed: { label: words("sightRot.soothed"), recovery: "never" },
    },
    effects: [{ id: "rotBlind", while: { rot: 5 }, condition: "blinded" }],
    hazards: [
      {
        trigger: "manual",
        save: { roll: "con", dc: field("sightRotDc") },
        adjust: unless({ not: { type: ["beast", "humanoid"] } }, { ailment: ["rotCaught", "rot"] }),
        onFail: [{ ailment: "rotCaught" }],
      },
      after("rotCaught", DAY_SECONDS, [{ ailment: "rot" }]),
      {
        id: "rot",
        while: "rot",
        trigger: "rest",
        onFail: [{ ailment: "rot", if: { not: { ailment: "soothed" } } }, { cure: "soothed" }],
      },
      {
        ...{
          id: "ointment",
          label: words("sightRot.ointment"),
          while: { rot: { atLeast: 1, below: 5 } },
          trigger: "manual",
        },
        onFail: [
          { cure: "rot", afterPasses: 3 },
          { ailment: "soothed", if: { ailment: "rot" } },
        ],
      },
    ],
  },
});
