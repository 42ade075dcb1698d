import * as v from "valibot";
import { optional } from "valibot";
import type { Feature } from "../environment.ts";
import { BOOK_ID } from "../names.ts";
import { ABILITIES, ARMORS, CONDITIONS, HAZARD_KINDS, SIZES, STATUSES, TRAITS } from "../vocabulary.ts";
import {
  type Adjustment,
  type AilmentRule,
  type Field,
  isRange,
  type Match,
  MODES,
  MOST_HAZARDS,
  type OutcomeRule,
  type Range,
  type Rulebook,
  RULEBOOK_FORMAT,
  type Test,
  TRIGGERS,
  type When,
} from "./format.ts";
import { ENVIRONMENT_FIELDS, type PlaceField, placeField } from "./place.ts";
import {
  andThen,
  choice,
  dice,
  flag,
  identifier,
  isObject,
  list,
  number,
  object,
  oneOrMore,
  period,
} from "./readers.ts";
import { type Reader, reader, record, text, time, where, wholeNumber } from "./readers.ts";

const LARGEST = 1e9;
const MOST_NAMES = 100;
const MOST_PARTS = 20;

const name = identifier(/^[A-Za-z][\w-]{0,39}$/);
const label = optional(text(100));
const anyNumber = number(-LARGEST, LARGEST);
const speed = optional(number(0, 10));
const condition = optional(choice(CONDITIONS));
const scoreChange = optional(wholeNumber(-30, 30));
const abilities = optional(object(v.entriesFromList(ABILITIES, scoreChange)));

/** Game systems name their types of damage in lower case. */
const damageType = v.pipe(text(40), v.toLowerCase());
const immunity = v.pipe(
  damageType,
  v.transform((word) => CONDITIONS.find((id) => id.toLowerCase() === word) ?? word),
);

const withAny = <T extends object>(first: Reader<T>, keys: (keyof T & string)[]): Reader<T> =>
  where(first, "needsOne", (value) => keys.some((key) => value[key] !== undefined), keys.join(", "));

const FIELDS = {
  number: object({
    label,
    type: choice(["number"] as const),
    min: optional(anyNumber),
    max: optional(anyNumber),
    unit: optional(text(20)),
    default: optional(anyNumber),
  }),
  switch: object({ label, type: choice(["switch"] as const), default: optional(flag) }),
  choice: object({
    label,
    type: choice(["choice"] as const),
    choices: where(record(text(40), text(100), MOST_NAMES), "emptyList", (all) => Object.keys(all).length > 0),
    default: optional(text(40)),
  }),
};
const FIELD_TYPES = ["number", "switch", "choice"] as const;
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
  condition,
  perLevel: optional(object({ abilities, speed })),
  recovery: optional(v.lazy((input) => (v.is(never, input) ? never : time))),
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

function valueReader(field: PlaceField): Reader<Feature> {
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

const declared = (names: string[]): Reader<string> => where(text(100), "undeclared", (each) => names.includes(each));

function outcomeReader(ailments: string[]): Reader<OutcomeRule> {
  const kinds: Record<string, Reader<OutcomeRule>> = {
    damage: object({
      damage: dice,
      type: optional(damageType, "untyped"),
      half: optional(flag),
      nonlethal: optional(flag),
      grows: optional(flag),
      replacedBy: optional(choice(["exposureDice", "saveDice"] as const)),
    }),
    exhaustion: object({ exhaustion: wholeNumber(1, 10), onlyFirst: optional(flag) }),
    ailment: object({ ailment: declared(ailments) }),
    status: object({ status: choice(STATUSES) }),
    note: object({ note: text(500) }),
    dropToZero: object({ dropToZero: flag }),
    death: object({ death: flag }),
  };
  const keys = Object.keys(kinds);
  const unclear = andThen(
    object(
      v.entriesFromList(
        [...keys, "type", "half", "nonlethal", "grows", "replacedBy", "onlyFirst"],
        optional(v.unknown()),
      ),
    ),
    reader<OutcomeRule>("onlyOne", () => undefined, keys.join(", ")),
  );
  return v.lazy((input) => {
    const [kind = "", another] = keys.filter((key) => isObject(input) && key in input);
    return (!another && kinds[kind]) || unclear;
  });
}

type Unlabelled<T> = Omit<T, "label"> & { label?: string };

/** Readers for the hazards and effects of a book that declares these names. */
export function ruleReaders({ fields, traits, ailments }: Pick<Rulebook, "fields" | "traits" | "ailments">): {
  hazard: Reader<Unlabelled<Rulebook["hazards"][number]>>;
  effect: Reader<Unlabelled<Rulebook["effects"][number]>>;
} {
  const when = whenReader(fields);
  const tests = {
    trait: optional(oneOrMore(declared([...Object.keys(traits), ...TRAITS]))),
    armor: optional(oneOrMore(choice(ARMORS))),
    size: optional(oneOrMore(choice(SIZES))),
    resists: optional(oneOrMore(damageType)),
    immune: optional(oneOrMore(immunity)),
    swims: optional(flag),
    place: optional(where(when, "emptyList", (all) => Object.keys(all).length > 0)),
  };
  const match = oneOrMore(withAny<Match>(object(tests), Object.keys(tests) as (keyof Match)[]));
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
  const outcomes = optional(list(outcomeReader(Object.keys(ailments)), MOST_PARTS));
  const common = { id: name, label, when: optional(when, {}) };
  return {
    hazard: object({
      ...common,
      trigger: optional(choice(TRIGGERS)),
      onset: optional(time),
      every: optional(period),
      ignoresShelter: optional(flag),
      save: optional(
        object({
          roll: choice(ABILITIES),
          dc: wholeNumber(1, 100),
          dcStep: optional(wholeNumber(-100, 100)),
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
      speed,
      abilities,
      condition,
    }),
  };
}
