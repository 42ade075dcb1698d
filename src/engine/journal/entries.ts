import * as v from "valibot";
import { ailmentSchema } from "../../core/ailment.ts";
import { messageSchema } from "../../core/message.ts";
import { stepSchema, verdictSchema } from "../record.ts";
import { STATUSES } from "../../core/vocabulary.ts";

/** How many pushes and pulls in a row Undo can take a token back through. */
export const FORCED_MOVES_KEPT = 10;

const hitSchema = v.object({
  formula: v.string(),
  type: v.string(),
  times: v.number(),
  rolled: v.number(),
  /** After resistances. */
  taken: v.number(),
  nonlethal: v.optional(v.boolean()),
  /** Another module stopped it. */
  vetoed: v.optional(v.boolean()),
});

const differenceSchema = v.object({
  hits: v.array(hitSchema),
  /** Points lost and levels gained. */
  hp: v.number(),
  tempHp: v.number(),
  exhaustion: v.number(),
  /** Its dying value, if that rose. */
  dying: v.optional(v.object({ from: v.number(), to: v.number() })),
  /** The `extra` vitals as they were before. */
  extra: v.optional(v.record(v.string(), v.number())),
  prone: v.optional(v.boolean()),
  /** Nonlethal damage taken. */
  nonlethal: v.optional(v.number()),
  /** It was killed outright. */
  dead: v.optional(v.boolean()),
  massive: v.optional(v.boolean()),
  /** Other statuses that it was given, and those that the table must give it. */
  statuses: v.optional(v.array(v.picklist(STATUSES))),
  statusesByHand: v.optional(v.array(v.picklist(STATUSES))),
  statusValues: v.optional(v.record(v.string(), v.object({ from: v.number(), to: v.number() }))),
  /** Feet that it was pushed, and that it fell. */
  pushed: v.optional(v.number()),
  fell: v.optional(v.number()),
  /** The ids of the pushes and pulls. */
  forcedMoves: v.optional(v.array(v.string())),
  /** Its move was cut short. */
  stopped: v.optional(v.boolean()),
  /** The seconds that were rolled for the hazard to begin. */
  onset: v.optional(v.number()),
  notes: v.optional(v.array(v.string())),
  afflictions: v.array(
    v.object({ id: v.string(), before: v.optional(ailmentSchema), after: v.optional(ailmentSchema) }),
  ),
  /** What the game system gave no way to apply. */
  byHand: v.array(v.picklist(["damage", "exhaustion", "lessExhaustion", "prone", "dropToZero"])),
});

/** What outcomes did, which is what Undo reverses. */
export type Difference = v.InferOutput<typeof differenceSchema>;

const tallySchema = v.object({
  seconds: v.number(),
  hazards: v.array(
    v.object({
      id: v.string(),
      name: v.optional(messageSchema),
      checks: v.number(),
      failures: v.number(),
      /** The first and the latest. */
      dcs: v.array(v.number()),
    }),
  ),
  /** Why the run ended early, `seconds` into it. */
  stop: v.optional(v.picklist(["down", "dead", "fatal", "limit"])),
  /** The seconds that were still to come then. */
  left: v.optional(v.number()),
  /** Seconds until it dropped to 0 hit points. From then on only lack of air and recoveries ran. */
  downAfter: v.optional(v.number()),
});
export type Tally = v.InferOutput<typeof tallySchema>;

export const entrySchema = v.object({
  ...v.partial(stepSchema).entries,
  key: v.string(),
  /** The entry is true once the creature's record has reached this serial. */
  serial: v.number(),
  state: v.picklist(["waiting", "fatal", "done", "skipped", "undone", "interrupted"]),
  verdict: v.optional(verdictSchema),
  /** A waiting save whose bonus is unknown, so that only the GM can settle it. */
  needsRuling: v.optional(v.boolean()),
  tally: v.optional(tallySchema),
  /** The faces that a long skip rolled, in order. */
  dice: v.optional(v.array(v.number())),
  recovered: v.optional(ailmentSchema),
  /** A supply that is running low, or has run out. */
  supply: v.optional(v.object({ id: v.string(), name: v.string(), secondsLeft: v.number() })),
  difference: v.optional(differenceSchema),
  /** What Undo gave back, which is less than the difference if some had come back already. */
  restored: v.optional(v.pick(differenceSchema, ["hp", "tempHp", "exhaustion"])),
  /** Standing changes for the table to make. An empty list ends the earlier ones. */
  byHand: v.optional(v.array(messageSchema)),
  /** Standing effects would fell the creature, and stop short until the GM allows them. */
  collapse: v.optional(v.picklist(["asked", "allowed"])),
  /** Seconds that were queued behind a skipped step, and went with it. */
  dropped: v.optional(v.number()),
  /** A skipped step that would have killed, and from which the GM spared the creature. */
  spared: v.optional(v.boolean()),
  halved: v.optional(v.boolean()),
  offer: v.optional(v.picklist(["death", "extraAction"])),
  offerTaken: v.optional(v.boolean()),
});

/** The account of one step, one run of steps or one recovery. A card shows it as a row. */
export type Entry = v.InferOutput<typeof entrySchema>;

export function noDifference(): Difference {
  return { hits: [], hp: 0, tempHp: 0, exhaustion: 0, afflictions: [], byHand: [] };
}

function union<T>(first: T[] | undefined, second: T[] | undefined): T[] | undefined {
  return first && second ? [...new Set([...first, ...second])] : (first ?? second);
}

/** One difference for `first` and then `second`. */
export function sumDifferences(first: Difference, second: Difference): Difference {
  const hits = first.hits.map((hit) => ({ ...hit }));
  for (const hit of second.hits) {
    const like = hits.find(
      ({ formula, type, vetoed, nonlethal }) =>
        formula === hit.formula && type === hit.type && vetoed === hit.vetoed && nonlethal === hit.nonlethal,
    );
    if (!like) hits.push(hit);
    else for (const field of ["times", "rolled", "taken"] as const) like[field] += hit[field];
  }
  const afflictions = first.afflictions.map((change) => ({ ...change }));
  for (const change of second.afflictions) {
    const { id, before, after } = change;
    const sameBout = afflictions.find((earlier) => earlier.id === id && before && earlier.after?.bout === before.bout);
    if (sameBout) sameBout.after = after;
    else afflictions.push(change);
  }
  return {
    hits,
    hp: first.hp + second.hp,
    tempHp: first.tempHp + second.tempHp,
    exhaustion: first.exhaustion + second.exhaustion,
    dying: first.dying && second.dying ? { ...second.dying, from: first.dying.from } : (first.dying ?? second.dying),
    extra: first.extra ?? second.extra,
    prone: first.prone ?? second.prone,
    nonlethal: (first.nonlethal ?? 0) + (second.nonlethal ?? 0) || undefined,
    dead: first.dead ?? second.dead,
    statuses: union(first.statuses, second.statuses),
    statusesByHand: union(first.statusesByHand, second.statusesByHand),
    statusValues: (first.statusValues ?? second.statusValues) && { ...second.statusValues, ...first.statusValues },
    massive: first.massive ?? second.massive,
    pushed: (first.pushed ?? 0) + (second.pushed ?? 0) || undefined,
    forcedMoves: union(first.forcedMoves, second.forcedMoves)?.slice(-FORCED_MOVES_KEPT),
    fell: second.fell ?? first.fell,
    stopped: first.stopped ?? second.stopped,
    onset: second.onset ?? first.onset,
    notes: union(first.notes, second.notes),
    afflictions,
    byHand: [...new Set([...first.byHand, ...second.byHand])],
  };
}

export function sumTallies(first: Tally, second: Tally): Tally {
  const hazards = new Map(first.hazards.map((count) => [count.id, count]));
  for (const count of second.hazards) {
    const before = hazards.get(count.id) ?? { checks: 0, failures: 0, dcs: count.dcs };
    hazards.set(count.id, {
      ...count,
      checks: before.checks + count.checks,
      failures: before.failures + count.failures,
      dcs: [...before.dcs.slice(0, 1), ...count.dcs.slice(-1)],
    });
  }
  const downAfter = first.downAfter ?? (second.downAfter === undefined ? undefined : first.seconds + second.downAfter);
  return { ...second, seconds: first.seconds + second.seconds, hazards: [...hazards.values()], downAfter };
}

export function changesAnything(difference: Difference): boolean {
  const { hp, tempHp, exhaustion, nonlethal, dying, dead, prone, statuses, afflictions, forcedMoves } = difference;
  const changes = [hp, tempHp, exhaustion, nonlethal, dying, dead, prone, statuses, afflictions.length, forcedMoves];
  return changes.some(Boolean);
}
