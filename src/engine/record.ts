import * as v from "valibot";
import { ailmentSchema } from "../core/ailment.ts";
import { creatureSchema } from "../core/creature.ts";
import { environmentSchema } from "../core/environment.ts";
import { hazardSchema } from "../core/hazard.ts";
import { messageSchema } from "../core/message.ts";
import { optionsSchema } from "../core/options.ts";
import { pullSchema } from "../core/outcome.ts";
import { routineSchema } from "./journey/journey.ts";
import { placeSchema } from "./placement.ts";
import { vitalsSchema } from "./sheet.ts";
import { gaugeSchema, supplySchema } from "./supplies/supply.ts";
import { momentumSchema } from "../core/momentum.ts";

const scheduledSchema = v.object({
  /** The place with its schedule, and the step that it is in. */
  place: environmentSchema,
  step: v.number(),
  /** How far the schedule's time is ahead of the creature's own clock. It changes when the calendar is set back. */
  offset: v.number(),
  /** The creature's exemptions at each step, where steps change who is affected. */
  exempt: v.optional(v.array(v.array(v.string()))),
});

const situationSchema = v.object({
  environment: environmentSchema,
  /** Set while the place has changes to come. */
  schedule: v.optional(scheduledSchema),
  /** As it is while none of its supplies has run out. */
  creature: creatureSchema,
  supplies: v.optional(v.array(supplySchema)),
  /** The rules settings of the time. Format 1 did not store them, so its time runs under today's. */
  options: v.optional(optionsSchema),
  /** The added rulebooks that bore on the place at the time, each with its version. */
  rulebooks: v.optional(v.record(v.string(), v.number())),
  /** The combat whose rounds age it, and its own combatant in that combat if it has one. */
  combatPosition: v.optional(v.object({ combat: v.string(), combatant: v.optional(v.string()) })),
  /** Hazards that could change nothing, as its sheet then stood. */
  idle: v.array(v.string()),
  /** Set while it is on a journey. */
  routine: v.optional(routineSchema),
  paused: v.optional(v.boolean()),
  dead: v.optional(v.boolean()),
});

/** Everything that decides what time does to a creature. */
export type Situation = v.InferOutput<typeof situationSchema>;

const readingSchema = v.object({
  seconds: v.number(),
  timeJumps: v.number(),
  round: v.number(),
  /** The last rounds in which its own turn began, and ended. */
  turn: v.number(),
  turnEnd: v.optional(v.number()),
  /** Names the turn in progress, whoever's it is. */
  current: v.optional(v.string()),
});

/** The module's clock as one creature reads it. */
export type ClockReading = v.InferOutput<typeof readingSchema>;

const incidentSchema = v.object({
  hazard: hazardSchema,
  /** Names the fall or collision, so that it counts once however often it is reported. */
  id: v.optional(v.string()),
  /** The token that it happened to. Its row takes that token's name, and is as secret as that token is. */
  token: v.optional(placeSchema),
  /** The key of the step that called for it. */
  follows: v.optional(v.string()),
  /** The id of the move that set it off. */
  move: v.optional(v.string()),
});

/** A hazard that strikes once, not by the clock: a fall, a collision or a follow-up save. */
export type Incident = v.InferOutput<typeof incidentSchema>;

const timeEventSchema = v.union([
  v.number(),
  v.picklist(["turn", "turnEnd", "round", "newTurn", "rest", "step"]),
  incidentSchema,
]);

/**
 * Seconds that passed, an incident, or one of these: the start or end of its turn, the start of a round or of anyone
 * else's turn, the end of a long rest, a step along a path.
 */
export type TimeEvent = v.InferOutput<typeof timeEventSchema>;

/** A token's top-left corner in pixels, and its elevation in the scene's units. */
const positionSchema = v.object({ x: v.number(), y: v.number(), elevation: v.number(), level: v.optional(v.string()) });
export type Position = v.InferOutput<typeof positionSchema>;

const stretchSchema = v.object({
  /** The id of the move. */
  id: v.string(),
  token: placeSchema,
  /** Where the token has got to, and the steps that are still to come. */
  at: v.optional(positionSchema),
  steps: v.array(v.object({ to: positionSchema, feet: v.number() })),
  /** `arranged` sets nothing off, and `forced` is a drift or a push of ours. */
  manner: v.picklist(["own", "forced", "arranged"]),
});

/** The part of a move that lies in one situation. */
export type PathStretch = v.InferOutput<typeof stretchSchema>;

const motionAtSchema = v.object({ position: positionSchema, momentum: v.nullable(momentumSchema) });

const forcedMoveSchema = v.object({
  id: v.string(),
  token: placeSchema,
  before: motionAtSchema,
  after: motionAtSchema,
});

/** What a push or a pull did to a token. */
export type ForcedMove = v.InferOutput<typeof forcedMoveSchema>;

const owedMoveSchema = v.object({
  id: v.string(),
  token: v.optional(placeSchema),
  move: v.variant("kind", [
    v.object({ kind: v.literal("putBack"), to: positionSchema }),
    v.object({ kind: v.literal("push"), feet: v.number(), directionDegrees: v.number() }),
    v.object({ kind: v.literal("pull"), ...pullSchema.entries }),
    v.object({ kind: v.literal("undo"), before: motionAtSchema, after: motionAtSchema }),
  ]),
});

/** A move of its token that an outcome has called for. */
export type OwedMove = v.InferOutput<typeof owedMoveSchema>;

const intervalSchema = v.object({
  situation: situationSchema,
  events: v.array(timeEventSchema),
  /** The time on the calendar at which these events begin, if the situation has a schedule. */
  scheduleSeconds: v.optional(v.number()),
  /** Set if no time passes in it, and its events are the steps of a move. */
  move: v.optional(stretchSchema),
  /** `skip` runs in memory, for totals. `unprompted` runs step by step, and rolls for the player. */
  runMode: v.optional(v.picklist(["awaitingGm", "skip", "unprompted"])),
});

/** A stretch of a creature's past that has not been played out yet. */
export type Interval = v.InferOutput<typeof intervalSchema>;

const clockSchema = v.object({
  id: v.string(),
  name: v.optional(messageSchema),
  seconds: v.number(),
  checks: v.number(),
  /** Seconds towards the next check. It is below 0 until the hazard's onset has passed. */
  progress: v.number(),
  /** Seconds that it must yet stay clear of the hazard for this clock to go. */
  grace: v.number(),
  /** A check is due whatever its progress. For a hazard that strikes on entering, false once it has. */
  owed: v.optional(v.boolean()),
  /** It has struck in this turn, which ends after this many seconds at the latest. */
  cooldown: v.optional(v.number()),
  /** Feet moved towards the next check. */
  feet: v.optional(v.number()),
  isOnsetRolled: v.optional(v.boolean()),
});
export type Clock = v.InferOutput<typeof clockSchema>;

export const verdictSchema = v.object({
  passed: v.boolean(),
  critical: v.optional(v.boolean()),
  how: v.picklist(["rolled", "certain", "ruled", "noSave"]),
  total: v.optional(v.number()),
  natural: v.optional(v.number()),
  formula: v.optional(v.string()),
});
export type Verdict = v.InferOutput<typeof verdictSchema>;

export const stepSchema = v.object({ ...incidentSchema.entries, key: v.string(), dc: v.optional(v.number()) });

/** One check of one hazard for one creature. */
export type Step = v.InferOutput<typeof stepSchema>;

const waitingSchema = v.object({
  step: stepSchema,
  /** Set when the step is rolled, would kill, and waits for the GM. `totals` are its outcomes' dice. */
  fatal: v.optional(v.object({ verdict: verdictSchema, totals: v.array(v.number()) })),
});

export const recordSchema = v.object({
  /** The world's id and the actor's uuid. A copy or an import of the actor sees that this record is not its own. */
  world: v.optional(v.string()),
  owner: v.string(),
  /** A random id for this record, and a count of what it has done. Together they make each step's key. */
  id: v.string(),
  serial: v.number(),
  /** Goes up with each write, so that a copy restored from an export is seen to be old. */
  revision: v.number(),
  /** The situation now, and when it was last brought up to date. */
  situation: situationSchema,
  since: readingSchema,
  /** Oldest first. It is empty unless something waits for a person, or for a write. */
  backlog: v.array(intervalSchema),
  waiting: v.optional(waitingSchema),
  clocks: v.array(clockSchema),
  afflictions: v.array(ailmentSchema),
  gauges: v.optional(v.array(gaugeSchema)),
  /** The ids of its latest incidents and moves. */
  incidents: v.optional(v.array(v.string())),
  /** The GM has agreed to run hazards that come more than once a minute, for as long as they last. */
  runsRapid: v.optional(v.boolean()),
  /** The key of the entry that those hazards are being added up on. */
  running: v.optional(v.string()),
  /** The keys of the latest steps, for as long as nothing else changes these vitals. */
  undoableWithoutAsking: v.optional(v.object({ keys: v.array(v.string()), vitals: vitalsSchema })),
  /** Whether standing effects may bring it to 0 hit points or a score of 0. */
  collapse: v.optional(v.object({ key: v.string(), allowed: v.boolean() })),
  /** Statuses still to be set or cleared. They are documents of their own, and so need another write. */
  pendingStatuses: v.optional(v.record(v.string(), v.union([v.boolean(), v.number()]))),
  owedMoves: v.optional(v.array(owedMoveSchema)),
  /** The latest, oldest first, for Undo. */
  forcedMoves: v.optional(v.array(forcedMoveSchema)),
  /** Levels that were undone after their ailment had been cured, so that undoing the cure does not bring them back. */
  undoneLevels: v.optional(v.record(v.string(), v.number())),
  /** The standing changes that the table was last asked to make by hand. */
  announcedEffects: v.optional(v.array(messageSchema)),
  /** The key of the last day of a journey that has a row for its camp. */
  campedOn: v.optional(v.string()),
  /** The combat in which it took its once-an-encounter Action. */
  extraActionIn: v.optional(v.string()),
});

/** All that the module remembers of one creature. */
export type CreatureRecord = v.InferOutput<typeof recordSchema>;
