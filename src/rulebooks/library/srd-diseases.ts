// The diseases that the System Reference Documents 5.1 and 5.2 both have. Each book says how its own differs.
import type { Adjustment, AilmentRule, HazardRule, OutcomeRule } from "../../core/rulebook/format.ts";
import { DAY_SECONDS, MINUTE_SECONDS } from "../../core/vocabulary.ts";
import { COLORS } from "./entry.ts";
import { after, field, type Piece, unless, type Words } from "./pieces.ts";

const HUMANOIDS = unless({ not: { type: "humanoid" } });

/** The fever's level of exhaustion comes back after each rest, until it is cured. */
export const STILL_TIRED = { exhaustion: 1, onlyFirst: true, if: { ailment: "cackle" } };

interface CackleFever {
  onset: HazardRule["onset"];
  /** What a passed save does at the end of a rest. */
  recovery: OutcomeRule[];
  /** For every save of one who has it. */
  adjust?: Adjustment[];
  ailments?: Record<string, AilmentRule>;
}

export function cackleFever(words: Words, { onset, recovery, adjust, ailments }: CackleFever): Piece {
  const saving = { save: { roll: "con", dc: 13 }, ...(adjust && { adjust }) } as const;
  return {
    ...{ icon: "face-grin-squint-tears", color: COLORS.poison, radiusFeet: 10, settings: { Dc: 10 } },
    ailments: {
      cackleCaught: { label: words("cackleFever.caught"), recovery: "never" },
      cackle: { label: words("cackleFever.name"), recovery: "never" },
      ...ailments,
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
      after("cackleCaught", onset, [{ ailment: "cackle" }, { exhaustion: 1 }]),
      { id: "cackleRest", while: "cackle", trigger: "rest", ...saving, onFail: [STILL_TIRED], onPass: recovery },
      {
        ...{ id: "cackleFit", label: words("cackleFever.fit"), while: "cackle", trigger: "manual", ...saving },
        onFail: [
          { damage: "1d10", type: "psychic" },
          { ailment: "laughing", lasts: MINUTE_SECONDS },
        ],
      },
      {
        ...{ id: "laughing", label: words("cackleFever.laughing"), while: "laughing", trigger: "turnEnd", ...saving },
        onPass: [{ cure: "laughing" }],
      },
    ],
  };
}

/** `timing` is when one who has it saves against it. */
export function sewerPlague(
  words: Words,
  blocks: AilmentRule["blocks"],
  timing: Pick<HazardRule, "trigger" | "every">,
): Piece {
  return {
    ...{ icon: "biohazard", color: COLORS.poison, settings: { Dc: 11 } },
    ailments: {
      plagueCaught: { label: words("sewerPlague.caught"), recovery: "never" },
      plague: { label: words("sewerPlague.name"), recovery: "never", blocks, reminder: words("sewerPlague.reminder") },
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
        ...{ id: "plague", while: "plague", ...timing, save: { roll: "con", dc: 11 } },
        onFail: [{ exhaustion: 1 }],
        onPass: [{ exhaustion: -1 }, { cure: "plague", if: { exhaustion: 0 } }],
      },
    ],
  };
}
