import { DEFAULT_DIRECTION_DEGREES } from "../environment.ts";
import { distanceIn } from "../rulebook/exposure.ts";
import { distance, tick } from "../rulebook/params.ts";
import { describeDistance, formulasIn, settle } from "../values.ts";
import { type Definitions, words } from "./definition.ts";

/** What moves a creature, or stops it. */
export const MOVING = {
  written: {
    push: {
      params: { push: distance },
      fresh: { push: 10 },
      toOutcome: ({ push }, exposure) => ({
        kind: "push",
        feet: distanceIn(exposure, push),
        directionDegrees: exposure.environment.directionDegrees ?? DEFAULT_DIRECTION_DEGREES,
      }),
    },
    fall: {
      params: { fall: distance },
      fresh: { fall: 10 },
      toOutcome: ({ fall }, exposure) => ({ kind: "fall", feet: distanceIn(exposure, fall) }),
    },
    stop: {
      params: { stop: tick },
      fresh: { stop: true },
      toOutcome: ({ stop }) => (stop ? { kind: "stop" } : undefined),
    },
  },
  played: {
    push: {
      describe: ({ feet }) => words("push", { distance: describeDistance(feet) }),
      dice: ({ feet }) => formulasIn(feet),
      apply: ({ feet, directionDegrees }, target, totals) => target.push(settle(feet, totals), directionDegrees),
    },
    fall: {
      describe: ({ feet }) => words("fall", { distance: describeDistance(feet) }),
      dice: ({ feet }) => formulasIn(feet),
      apply: ({ feet }, target, totals) => target.fall(settle(feet, totals)),
      isHarmless: (_, target) => target.isDown,
    },
    pull: { describe: () => words("pull"), apply: ({ momentum, to }, target) => target.pull({ momentum, to }) },
    stop: { describe: () => words("stop"), apply: (_, target) => target.stopMove() },
  },
} satisfies Definitions;
