import * as v from "valibot";
import { type Creature, traitSchema } from "../../core/creature.ts";
import { MINUTE_SECONDS } from "../../core/vocabulary.ts";

export const supplySchema = v.object({
  /** One filling of one item. A refill is a new supply. */
  id: v.string(),
  name: v.string(),
  /** Those of its traits that the creature has from nothing that lasts. */
  traits: v.array(traitSchema),
  lastsSeconds: v.number(),
  /** What the item held when the creature took it up. From then on its gauge says what is left. */
  startSeconds: v.number(),
});

/** An equipped item that grants traits for a limited time. */
export type Supply = v.InferOutput<typeof supplySchema>;

export const gaugeSchema = v.object({
  id: v.string(),
  secondsLeft: v.number(),
  /** What the supply held when full, at the time. It changes with the size of a stack. */
  lastsSeconds: v.optional(v.number()),
  /** It turns empty only after the checks that fall due at that same moment. */
  level: v.picklist(["ample", "low", "empty"]),
});

/** What is left of a supply that a creature has begun to use. This is the truth, and the item holds a copy of it. */
export type Gauge = v.InferOutput<typeof gaugeSchema>;

/** What is left once a stack has grown or shrunk. Items that join it are full, and those that leave are the used ones. */
export function leftInStack(secondsLeft: number, lasted: number | undefined, lasts: number): number {
  return Math.min(lasts, secondsLeft + Math.max(0, lasts - (lasted ?? lasts)));
}

export function gaugeOf(gauges: Gauge[] | undefined, { id, startSeconds, lastsSeconds }: Supply): Gauge {
  const found = gauges?.find((gauge) => gauge.id === id);
  if (found && (found.lastsSeconds ?? lastsSeconds) === lastsSeconds) return found;
  const secondsLeft = found ? leftInStack(found.secondsLeft, found.lastsSeconds, lastsSeconds) : startSeconds;
  return { id, secondsLeft, lastsSeconds, level: secondsLeft > 0 ? "ample" : "empty" };
}

/** The warning comes with a tenth left or a minute, whichever is more, or halfway through one that lasts no longer. */
export function lowSeconds({ lastsSeconds }: Supply): number {
  return Math.floor(lastsSeconds > MINUTE_SECONDS ? Math.max(lastsSeconds / 10, MINUTE_SECONDS) : lastsSeconds / 2);
}

/** The creature with the traits of only those of its supplies that are `kept`. */
export function relyingOn(creature: Creature, supplies: Supply[], kept: Supply[]): Creature {
  if (kept.length === supplies.length) return creature;
  const [limited, granted] = [supplies.flatMap(({ traits }) => traits), kept.flatMap(({ traits }) => traits)];
  return {
    ...creature,
    traits: creature.traits?.filter((trait) => granted.includes(trait) || !limited.includes(trait)),
  };
}

export function unspent(supplies: Supply[], gauges: Gauge[] | undefined): Supply[] {
  return supplies.filter((supply) => gaugeOf(gauges, supply).level !== "empty");
}
