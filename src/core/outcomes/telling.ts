import { verbatim } from "../message.ts";
import { sentence } from "../rulebook/params.ts";
import { describeTime, formulasIn, settle } from "../values.ts";
import { type Definitions, words } from "./definition.ts";

/** What leaves the creature as it is, and says what comes next. */
export const TELLING = {
  written: {
    note: { params: { note: sentence }, fresh: { note: "" }, toOutcome: ({ note }) => ({ kind: "note", text: note }) },
  },
  played: {
    note: {
      describe: ({ text }) => words("note", { text: verbatim(text) }),
      apply: ({ text }, target) => target.note(text),
    },
    onset: {
      describe: ({ time }) => words("onset", { time: describeTime(time) }),
      dice: ({ time }) => formulasIn(time),
      apply: ({ time }, target, totals) => target.setOnset(settle(time, totals)),
    },
    followUp: {
      describe: () => words("followUp"),
      apply({ id }, target) {
        const hazard = target.hazard.followUps?.find((each) => each.id === id);
        if (hazard) target.follow(hazard);
      },
    },
    offer: {
      describe: () => undefined,
      apply: ({ offer }, target) => target.offer(offer),
      // The offer of death goes with the fall to 0 hit points, and is not made again to one who lies there.
      isHarmless: ({ offer }, target) => target.isDown || !target.mayTake(offer),
    },
  },
} satisfies Definitions;
