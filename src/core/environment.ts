import * as v from "valibot";
import { cleanFormula, countDice, isFormula, MOST_DICE } from "./dice.ts";
import { InputError } from "./message.ts";
import { merged, scheduleAround } from "./schedule.ts";
import { PACES, SHARES } from "./travel.ts";
import {
  AFFECTS,
  ATMOSPHERES,
  CLIMATE_RULES,
  GRAVITY_RULES,
  HOUR_SECONDS,
  IMMERSIONS,
  MINUTE_SECONDS,
  POISON_CONDITIONS,
  ROUND_SECONDS,
  YEAR_SECONDS,
} from "./vocabulary.ts";

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));

const formula = v.pipe(v.string(), v.check(isFormula, "Expected dice such as 2d6+1"), v.transform(cleanFormula));

const poisonSchema = v.strictObject({
  /** How long it is breathed before its first period begins. */
  onsetSeconds: v.optional(between(0, YEAR_SECONDS)),
  periodSeconds: between(ROUND_SECONDS, YEAR_SECONDS),
  dc: between(1, 100),
  dcStep: between(0, 100),
  damage: v.optional(formula),
  condition: v.optional(v.picklist(POISON_CONDITIONS)),
  breathable: v.boolean(),
});
export type Poison = v.InferOutput<typeof poisonSchema>;

/** Valibot would take a list for a record, and drop these three keys in silence. */
const named = <T>(value: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Record<string, T>> =>
  v.pipe(
    v.unknown(),
    v.check(
      (input) =>
        !Array.isArray(input) &&
        !Object.keys(input ?? {}).some((key) => /^(__proto__|prototype|constructor)$/.test(key)),
      "Expected names and their values",
    ),
    v.record(v.string(), value),
  );

const featureSchema = v.union([v.pipe(v.number(), v.finite()), v.boolean(), v.string()]);
export type Feature = v.InferOutput<typeof featureSchema>;

const fieldsSchema = v.partial(
  v.strictObject({
    gravity: between(0, 1000),
    gravityRules: v.picklist(GRAVITY_RULES),
    atmosphere: v.picklist(ATMOSPHERES),
    temperatureF: between(-459.67, 100_000),
    climateRules: v.picklist(CLIMATE_RULES),
    /** Whether the place is water, and whether heads are under it. */
    immersion: v.picklist(IMMERSIONS),
    depthFeet: between(0, 100_000),
    affects: v.picklist(AFFECTS),
    localsAreNatives: v.boolean(),
    poison: poisonSchema,
    /** The GM's own dice for fatal heat or cold: the damage with no save, and the damage on a failed one. */
    exposureDice: formula,
    saveDice: formula,
    water: v.boolean(),
    beyondSuits: v.boolean(),
    handholds: v.boolean(),
    openSpace: v.boolean(),
    ceilingFeet: between(0, 100_000),
    /** Of wind or current: 0 is up the map, then clockwise. */
    directionDegrees: between(-360, 360),
    /** Foundry's own scene weather shows what it is like here. */
    showsWeather: v.boolean(),
    /** Above sea level. */
    altitudeFeet: between(0, 100_000),
    /** Whether creatures here are on the march, and how much they have to live on. A journey sets these for each. */
    pace: v.picklist(["none", ...PACES]),
    food: v.picklist(SHARES),
    drink: v.picklist(SHARES),
    /** The rulebooks' own fields, by book id and then by name. */
    features: named(named(featureSchema)),
  }),
);

export const MOST_SCHEDULE_STEPS = 50;

/** A field that is `undefined` is left out, so that it hides nothing when environments are layered. */
function withoutBlanks<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

/** What can be wrong with a schedule as a whole. Each has words of its own in `lang/`. */
const SCHEDULE_FAULTS = {
  count: `Expected 1 to ${MOST_SCHEDULE_STEPS} steps`,
  order: "Expected each step to be later than the one before",
  nested: "Expected a step to have no schedule of its own",
  tooFast: "Expected a minute or more",
  overrun: "Expected every step to come before the schedule repeats",
};

const duration = between(0, 1000 * YEAR_SECONDS);

const scheduleStepSchema = v.strictObject({
  afterSeconds: duration,
  name: v.optional(v.pipe(v.string(), v.maxLength(100))),
  set: v.pipe(
    v.unknown(),
    v.check((set) => !v.is(v.object({ schedule: v.nonOptional(v.unknown()) }), set), SCHEDULE_FAULTS.nested),
    v.check((set) => !Array.isArray(set), "Expected an environment"),
    fieldsSchema,
    v.transform(withoutBlanks),
  ),
});

const scheduleSchema = v.pipe(
  v.strictObject({
    /** A world time. */
    startSeconds: v.optional(between(-1e14, 1e14)),
    /** Left out, it runs once. */
    repeatSeconds: v.optional(v.pipe(v.number(), v.minValue(MINUTE_SECONDS, SCHEDULE_FAULTS.tooFast), duration)),
    /** It stands still, this long after its start. */
    heldAtSeconds: v.optional(between(-1e14, 1e14)),
    /** Tells a new run from the last, when the calendar has not moved between them. */
    restarts: v.optional(between(0, Number.MAX_SAFE_INTEGER)),
    steps: v.pipe(
      v.array(scheduleStepSchema),
      v.minLength(1, SCHEDULE_FAULTS.count),
      v.maxLength(MOST_SCHEDULE_STEPS, SCHEDULE_FAULTS.count),
      v.check(
        (steps) => steps.every(({ afterSeconds }, index) => afterSeconds > (steps[index - 1]?.afterSeconds ?? -1)),
        SCHEDULE_FAULTS.order,
      ),
    ),
  }),
  v.check(
    ({ steps, repeatSeconds = Infinity }) => steps.every(({ afterSeconds }) => afterSeconds < repeatSeconds),
    SCHEDULE_FAULTS.overrun,
  ),
);

/** How a place changes over time. The step in force lies over the place's own fields. */
export type Schedule = v.InferOutput<typeof scheduleSchema>;

export const environmentSchema = v.strictObject({ ...fieldsSchema.entries, schedule: v.optional(scheduleSchema) });

/** What a place is like. What nothing sets is 1 g, normal air and 70 °F. */
export type Environment = v.InferOutput<typeof environmentSchema>;

export const DEFAULT_ENVIRONMENT = {
  gravity: 1,
  atmosphere: "normal",
  temperatureF: 70,
} as const satisfies Environment;

export const isWater = ({ immersion = "none" }: Environment): boolean => immersion !== "none";

export const DEFAULT_DIRECTION_DEGREES = 90;

const HEAVY_POISON: Poison = {
  periodSeconds: ROUND_SECONDS,
  dc: 15,
  dcStep: 0,
  damage: "1d6",
  condition: "poisoned",
  breathable: true,
};

export const POISON_PRESETS: Record<"light" | "heavy" | "choking", Poison> = {
  light: { periodSeconds: HOUR_SECONDS, dc: 10, dcStep: 0, condition: "poisoned", breathable: true },
  heavy: HEAVY_POISON,
  choking: { ...HEAVY_POISON, breathable: false },
};

/** The fields whose limits have words of their own in `lang/`. */
const EXPLAINED: Record<string, string> = {
  gravity: "HOSTILE.invalid.gravity",
  temperatureF: "HOSTILE.invalid.temperature",
  atmosphere: "HOSTILE.invalid.atmosphere",
  exposureDice: "HOSTILE.invalid.dice",
  saveDice: "HOSTILE.invalid.dice",
  ceilingFeet: "HOSTILE.invalid.ceiling",
  "poison.periodSeconds": "HOSTILE.invalid.period",
  "poison.dc": "HOSTILE.invalid.dc",
  "poison.dcStep": "HOSTILE.invalid.dcStep",
  "poison.damage": "HOSTILE.invalid.dice",
};

/** Throws an `InputError` that names the first field at fault. */
export function parseInput<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const parsed = v.safeParse(schema, Array.isArray(input) ? "a list" : input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? "";
  const value = (typeof issue.input === "object" ? issue.received : String(issue.input)).slice(0, 40);
  const general = issue.expected === "never" ? "HOSTILE.invalid.unknownField" : "HOSTILE.invalid.field";
  const name = field.replace(/^(environment\.)?(schedule\.steps\.\d+\.set\.)?/, "");
  const key = field ? (Object.hasOwn(EXPLAINED, name) && EXPLAINED[name]) || general : "HOSTILE.invalid.notAnObject";
  const fault = Object.entries(SCHEDULE_FAULTS).find(([, message]) => message === issue.message)?.[0];
  const reason = { key: fault ? `HOSTILE.schedule.invalid.${fault}` : key, data: { field, value } };
  throw new InputError(`${field || "input"}: ${issue.message}`, reason);
}

/** A checked copy. */
export function parseStoredEnvironment(input: unknown): Environment {
  return withoutBlanks(parseInput(environmentSchema, input));
}

const whole = v.pipe(v.number(), v.integer());
const wholeDcs = v.object({ poison: v.object({ dc: whole, dcStep: whole }) });

/** As `parseStoredEnvironment`, for what a person gives us: it also refuses too many dice, and a DC with a fraction. */
export function parseEnvironment(input: unknown): Environment {
  const environment = parseStoredEnvironment(input);
  const { exposureDice, saveDice, poison } = environment;
  if (poison) parseInput(wholeDcs, { poison });
  for (const [field, value = ""] of Object.entries({ exposureDice, saveDice, "poison.damage": poison?.damage })) {
    if (countDice(value) <= MOST_DICE) continue;
    const reason = { key: "HOSTILE.invalid.tooManyDice", data: { value, most: MOST_DICE } };
    throw new InputError(`${field}: Expected at most ${MOST_DICE} dice`, reason);
  }
  for (const { set } of environment.schedule?.steps ?? []) parseEnvironment(set);
  return environment;
}

/** As `layered`, for an inner place such as a campfire, which takes the temperature one way only. */
export function layeredOneWay(outer: Environment, inner: Environment, only?: "warms" | "cools"): Environment {
  if (!only) return layered(outer, inner);
  const limit = (inner.schedule ? outer : inner).temperatureF;
  const clamped = <T extends Environment>(fields: T): T =>
    fields.temperatureF === undefined || limit === undefined
      ? fields
      : { ...fields, temperatureF: Math[only === "warms" ? "max" : "min"](fields.temperatureF, limit) };
  const { temperatureF, ...rest } = inner;
  const { schedule, ...place } = clamped(layered(outer, inner.schedule ? inner : rest));
  const steps = schedule?.steps.map((step) => ({ ...step, set: clamped(step.set) }));
  return { ...place, ...(schedule && steps && { schedule: { ...schedule, steps } }) };
}

/** The inner place laid over the outer. What it sets holds at every step of the outer's schedule, which its own replaces. */
export function layered(outer: Environment, inner: Environment = {}): Environment {
  if (!outer.schedule || inner.schedule) return merged(outer, inner);
  const { schedule: whole, ...fields } = outer;
  const schedule = scheduleAround(whole, inner);
  return { ...merged(fields, inner), ...(schedule && { schedule }) };
}
