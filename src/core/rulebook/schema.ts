import * as v from "valibot";
import { optional } from "valibot";
import type { Feature } from "../environment.ts";
import { isRange, type Range, type Test } from "../gate.ts";
import { TRIGGERS } from "../hazard.ts";
import { BOOK_ID } from "../names.ts";
import { OUTCOME_KEYS, WRITTEN_KINDS } from "../outcomes/index.ts";
import { ROLL_NAMES } from "../rolls.ts";
import { readLength } from "../typed-input.ts";
import { ABILITIES, ARMORS, CONDITIONS, CREATURE_TYPES, HAZARD_KINDS, SIZES, TRAITS } from "../vocabulary.ts";
import { EFFECT_PARAMS } from "./effect-parts.ts";
import type { Adjustment, AilmentRule, AilmentTest, EffectParts, Field, HazardRule, Match } from "./format.ts";
import { MODES, MOST_HAZARDS, type OutcomeRule, type Rulebook, RULEBOOK_FORMAT, type When } from "./format.ts";
import { damageTypeReader, type Declared, nameAmong, orField, readersOf } from "./params.ts";
import { ENVIRONMENT_FIELDS, type PlaceField, placeField } from "./place.ts";
import { andThen, choice, dice, flag, identifier, isObject, list, number, object, oneOrMore } from "./readers.ts";
import { period, type Reader, reader, record, rolledTime, text, time, where, wholeNumber, withAny } from "./readers.ts";

const LARGEST = 1e9;
const MOST_NAMES = 100;
const MOST_PARTS = 20;
const DEEPEST_NOT = 3;

const name = identifier(/^[A-Za-z][\w-]{0,39}$/);
const label = optional(text(100));
const anyNumber = number(-LARGEST, LARGEST);
const effectParts = readersOf<EffectParts>(EFFECT_PARAMS, { fields: {}, traits: {}, ailments: {} });
const anyField = { label, with: optional(name) };

const immunity = v.pipe(
  damageTypeReader,
  v.transform((word) => CONDITIONS.find((id) => id.toLowerCase() === word) ?? word),
);

const FIELDS = {
  number: object({
    ...anyField,
    type: choice(["number"] as const),
    min: optional(anyNumber),
    max: optional(anyNumber),
    unit: optional(text(20)),
    default: optional(anyNumber),
  }),
  switch: object({ ...anyField, type: choice(["switch"] as const), default: optional(flag) }),
  dice: object({ ...anyField, type: choice(["dice"] as const), default: optional(dice, "1d6") }),
  choice: object({
    ...anyField,
    type: choice(["choice"] as const),
    choices: where(record(text(40), text(100), MOST_NAMES), "emptyList", (all) => Object.keys(all).length > 0),
    default: optional(text(40)),
  }),
};
const FIELD_TYPES = ["number", "switch", "choice", "dice"] as const;
const fieldOfNoType = andThen(v.looseObject({ type: choice(FIELD_TYPES) }), FIELDS.switch);

const field = v.lazy((input) => {
  if (!isObject(input)) return FIELDS.switch;
  const type = v.safeParse(choice(FIELD_TYPES), input.type);
  return type.success ? FIELDS[type.output] : fieldOfNoType;
});

const never = choice(["never"]);

const ailment = object({
  label,
  maxLevel: optional(wholeNumber(1, 20)),
  ...effectParts,
  perLevel: optional(object(effectParts)),
  recovery: optional(v.lazy((input) => (v.is(never, input) ? never : rolledTime))),
}) satisfies Reader<Partial<AilmentRule>>;

export const formatSchema = andThen(
  reader("format", (input) => (v.is(wholeNumber(1, LARGEST), input) ? Number(input) : undefined)),
  reader("newer", (format) => (format === RULEBOOK_FORMAT ? RULEBOOK_FORMAT : undefined)),
);

/** What a book declares. Its hazards and effects are read afterwards, against these names. */
export const declarationsSchema = object({
  format: formatSchema,
  id: identifier(BOOK_ID),
  name: text(100),
  kind: optional(choice(HAZARD_KINDS)),
  fields: optional(record(name, field, MOST_NAMES), {}),
  traits: optional(record(name, object({ label, matches: optional(oneOrNone(text(100)), []) }), MOST_NAMES), {}),
  ailments: optional(record(name, ailment, MOST_NAMES), {}),
  hazards: optional(list(v.unknown(), MOST_HAZARDS), []),
  effects: optional(list(v.unknown(), MOST_HAZARDS), []),
  disables: optional(oneOrNone(text(100)), []),
});

/** A list, which may be empty. One value alone is a list of one. */
function oneOrNone<T>(item: Reader<T>): Reader<T[]> {
  return v.pipe(
    v.unknown(),
    v.transform((input) => (typeof input === "string" ? [input] : input)),
    list(item, MOST_NAMES),
  );
}

export function valueReader(field: PlaceField): Reader<Feature> {
  if (field.type === "number") return number(-LARGEST, LARGEST, field.read);
  return field.type === "switch" ? flag : choice(field.choices);
}

function isPossible({ atLeast = -Infinity, atMost = Infinity, above = -Infinity, below = Infinity }: Range): boolean {
  return atLeast <= atMost && atLeast < below && above < atMost && above < below;
}

function testReader(field: PlaceField): Reader<Test> {
  const values = oneOrMore(valueReader(field));
  if (field.type !== "number") {
    const noRange = reader<Test>("notANumberField", () => undefined);
    return v.lazy((input) => (isRange(input) ? noRange : values));
  }
  const bound = optional(number(-LARGEST, LARGEST, field.read));
  const bounds = { atLeast: bound, atMost: bound, above: bound, below: bound };
  const range = where(withAny(object(bounds), ["atLeast", "atMost", "above", "below"]), "emptyRange", isPossible);
  return v.lazy((input) => (isRange(input) ? range : values));
}

function whenReader(fields: Record<string, Field>): Reader<When> {
  const tests = Object.keys({ ...ENVIRONMENT_FIELDS, ...fields }).flatMap((key) => {
    const field = placeField({ fields }, key);
    return field ? [[key, optional(testReader(field))] as const] : [];
  });
  return object(Object.fromEntries(tests), "undeclared") as Reader<When>;
}

const levelTest = testReader({ type: "number", name: { key: "" }, amount: Number });

function ailmentTestReader({ ailments }: Declared): Reader<AilmentTest> {
  const names = Object.keys(ailments);
  const levels = object(v.entriesFromList(names, optional(levelTest)), "undeclared") as Reader<Record<string, Test>>;
  const someLevels = where(levels, "emptyList", (all) => Object.keys(all).length > 0);
  const someNames = oneOrMore(nameAmong(names));
  return v.lazy((input) => (isObject(input) ? someLevels : someNames));
}

function matchReader(declared: Declared, when: Reader<When>, depth = 0): Reader<Match | Match[]> {
  const not = depth < DEEPEST_NOT ? matchReader(declared, when, depth + 1) : reader<Match>("tooDeep", () => undefined);
  const tests = {
    trait: optional(oneOrMore(nameAmong([...Object.keys(declared.traits), ...TRAITS]))),
    armor: optional(oneOrMore(choice(ARMORS))),
    size: optional(oneOrMore(choice(SIZES))),
    type: optional(oneOrMore(choice(CREATURE_TYPES))),
    resists: optional(oneOrMore(damageTypeReader)),
    immune: optional(oneOrMore(immunity)),
    swims: optional(flag),
    flying: optional(flag),
    ailment: optional(ailmentTestReader(declared)),
    exhaustion: optional(levelTest),
    place: optional(where(when, "emptyList", (all) => Object.keys(all).length > 0)),
    not: optional(not),
  } satisfies Record<keyof Match, unknown>;
  return oneOrMore(withAny<Match>(object(tests), Object.keys(tests) as (keyof Match)[]));
}

function outcomeReader(declared: Declared, match: Reader<Match | Match[]>): Reader<OutcomeRule> {
  const entriesOf = (key: (typeof OUTCOME_KEYS)[number]): v.ObjectEntries => ({
    ...readersOf<object>(WRITTEN_KINDS[key].params, declared),
    if: optional(match),
  });
  const kinds = new Map(OUTCOME_KEYS.map((key) => [key, entriesOf(key)]));
  const everyKey = [...kinds.values()].flatMap(Object.keys);
  const unclear = andThen(
    object(v.entriesFromList(everyKey, optional(v.unknown()))),
    reader<OutcomeRule>("onlyOne", () => undefined, OUTCOME_KEYS.join(", ")),
  );
  return v.lazy((input) => {
    const [kind, another] = OUTCOME_KEYS.filter((key) => isObject(input) && key in input);
    const entries = kind && !another && kinds.get(kind);
    return entries ? (object(entries) as Reader<OutcomeRule>) : unclear;
  });
}

const ability = optional(choice(ABILITIES));
const scoreTime = where(
  object({ score: ability, modifier: ability, times: time, plus: optional(time), atLeast: optional(time) }),
  "onlyOne",
  ({ score, modifier }) => !score !== !modifier,
  "score, modifier",
);
const onset = v.lazy((input): Reader<HazardRule["onset"]> => (isObject(input) ? scoreTime : rolledTime));

type Unlabelled<T> = Omit<T, "label"> & { label?: string };

/** Readers for the hazards and effects of a book that declares these names. */
export function ruleReaders(declared: Declared): {
  hazard: Reader<Unlabelled<Rulebook["hazards"][number]>>;
  effect: Reader<Unlabelled<Rulebook["effects"][number]>>;
} {
  const when = whenReader(declared.fields);
  const match = matchReader(declared, when);
  const adjustment = withAny<Adjustment>(
    object({
      if: match,
      spared: optional(flag),
      bonus: optional(wholeNumber(-100, 100)),
      mode: optional(choice(MODES)),
      every: optional(period),
    }),
    ["spared", "bonus", "mode", "every"],
  );
  const outcomes = optional(list(outcomeReader(declared, match), MOST_PARTS));
  const common = { id: name, label, when: optional(when, {}), while: optional(ailmentTestReader(declared)) };
  return {
    hazard: object({
      ...common,
      replaces: optional(text(100)),
      trigger: optional(oneOrMore(choice(TRIGGERS))),
      onset: optional(onset),
      every: optional(period),
      everyFeet: optional(number(1, 10_000, (typed) => readLength(typed, "ft"))),
      ignoresShelter: optional(flag),
      save: optional(
        object({
          roll: oneOrMore(choice(ROLL_NAMES)),
          dc: orField(wholeNumber(1, 100), declared, ["number"]),
          dcStep: optional(wholeNumber(-100, 100)),
          criticalMargin: optional(wholeNumber(1, 100)),
          survivalHelps: optional(flag),
        }),
      ),
      adjust: optional(list(adjustment, MOST_PARTS)),
      onFail: outcomes,
      onPass: outcomes,
      onCriticalFail: outcomes,
      onCriticalPass: outcomes,
    }),
    effect: object({
      ...common,
      ignoresShelter: optional(flag),
      adjust: optional(list(object({ if: match, spared: optional(flag, true) }), MOST_PARTS)),
      ...effectParts,
    }),
  };
}
