import * as v from "valibot";
import { cleanFormula, countDice, isFormula, MOST_DICE } from "../dice.ts";
import { InputError } from "../message.ts";
import { readDuration, readLength, readNumber } from "../typed-input.ts";
import { type Amount, mostOf, splitDice, type Time } from "../values.ts";
import { ROUND_SECONDS, YEAR_SECONDS } from "../vocabulary.ts";

/** For a programmer. A person reads the same from `lang/`, under the same names. */
const PROBLEMS = {
  missing: "Required",
  unknownKey: "Unknown key",
  object: "Expected an object",
  list: "Expected a list",
  emptyList: "Expected at least one entry",
  tooMany: "Too many entries; the most is",
  text: "Expected printable text of a length up to",
  number: "Expected a number in the range",
  wholeNumber: "Expected a whole number in the range",
  switch: "Expected true or false",
  choice: "Expected one of",
  time: 'Expected seconds, or a time such as "10 minutes", up to 100 years',
  period: "Expected a round or more",
  dice: "Expected dice such as 2d6+1",
  tooManyDice: "Too many dice; the most is",
  id: "Expected letters and digits, starting with a letter",
  reserved: "This name is reserved",
  ours: "This is the id of one of the module's own books",
  duplicate: "Duplicate id",
  undeclared: "Nothing declares this name",
  hazardId: "Expected the id of another book's hazard",
  format: "Expected format 1",
  newer: "This format is from a newer version of the module",
  presets: "This is a file of presets",
  tooLarge: "Over 1 MB",
  emptyRange: "No number fits this range",
  notANumberField: "Only a number can be tested against a range",
  needsSave: "Only a hazard with a save can have this",
  enterOnce: "Only a hazard that comes by time, turns or rounds has a period",
  moveAlone: "The trigger move cannot be in a list",
  onlyMove: "Only a hazard with the trigger move can have this",
  noDice: "This time cannot be rolled; only onset, lasts and recovery can",
  feet: 'Expected feet, or dice such as "1d4 x 10", up to 10000',
  zero: "Expected something other than 0",
  fieldType: "Expected a field of the type",
  withItself: "A field cannot be shown only with itself",
  halfAndDouble: "Damage cannot be both halved and doubled",
  needsPasses: "Only an outcome with afterPasses can have this",
  onlyEasing: "Only an outcome that takes levels away can have this",
  onlyGiving: "Only an outcome that adds levels can have this",
  tooDeep: "Too many tests within tests",
  needsOne: "Expected at least one of",
  onlyOne: "Expected exactly one of",
  tooManyBooks: "Too many rulebooks; the most is",
};
export type Problem = keyof typeof PROBLEMS;

export type Path = (string | number)[];
export type Reader<T> = v.GenericSchema<unknown, T>;

function shown(input: unknown): string {
  if (typeof input === "object" && input) return Array.isArray(input) ? "[…]" : "{…}";
  return String(input).slice(0, 40);
}

/** Throws an `InputError` that starts with the path at fault. */
export function refuse(path: Path, problem: Problem, input?: unknown, expected: string | number = ""): never {
  const [at, value] = [path.join("."), shown(input)];
  const english = `${PROBLEMS[problem]} ${expected}`.trim() + (input === undefined ? "" : ` (found ${value})`);
  const cause = { key: `HOSTILE.rulebook.problem.${problem}`, data: { value, expected } };
  throw new InputError(
    `${at || "input"}: ${english}`,
    at ? { key: "HOSTILE.rulebook.at", data: { at, cause } } : cause,
  );
}

/** Reads one value, or refuses it. `path` is where it stands in the book. */
export function read<T>(reader: Reader<T>, input: unknown, path: Path = []): T {
  const parsed = v.safeParse(reader, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const at = [...path, ...(issue.path ?? []).map(({ key }) => String(key))];
  if (issue.type.endsWith("_object")) refuse(at, "missing");
  refuse(at, issue.message as Problem, issue.input, issue.expected ?? "");
}

/** A reader that gives `undefined` for what it cannot use. The issue's message carries the name of the problem. */
export function reader<T>(problem: Problem, convert: (input: unknown) => T | undefined, expected = ""): Reader<T> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const output = convert(dataset.value);
      if (output === undefined) addIssue({ message: problem, expected });
      return output ?? NEVER;
    }),
  );
}

/** A value that must also pass a test. */
export function where<T>(first: Reader<T>, problem: Problem, test: (value: T) => boolean, expected = ""): Reader<T> {
  return v.pipe(
    first,
    v.rawCheck<T>(({ dataset, addIssue }) => {
      if (dataset.typed && !test(dataset.value)) addIssue({ message: problem, expected });
    }),
  );
}

export const withAny = <T extends object>(first: Reader<T>, keys: (keyof T & string)[]): Reader<T> =>
  where(first, "needsOne", (value) => keys.some((key) => value[key] !== undefined), keys.join(", "));

/** The second reads what the first has let through. */
export function andThen<T>(first: Reader<unknown>, second: Reader<T>): Reader<T> {
  return v.pipe(first, second);
}

export const isObject = (input: unknown): input is Record<string, unknown> =>
  typeof input === "object" && !!input && !Array.isArray(input);

const anyObject = reader("object", (input) => (isObject(input) ? input : undefined));

export function object<Entries extends v.ObjectEntries>(
  entries: Entries,
  otherKeys: Problem = "unknownKey",
): Reader<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  // A misspelt key is named before the key that it leaves missing. Valibot would also miss one such as `constructor`.
  const knownKeys = v.rawCheck<Record<string, unknown>>(({ dataset, addIssue }) => {
    const input = dataset.value as Record<string, unknown>;
    const key = Object.keys(input).find((name) => !Object.hasOwn(entries, name));
    if (key !== undefined) addIssue({ message: otherKeys, input: key, path: [keyAt(input, key)] });
  });
  return andThen(v.pipe(anyObject, knownKeys), v.strictObject(entries));
}

const keyAt = (input: Record<string, unknown>, key: string): v.ObjectPathItem => ({
  type: "object",
  origin: "key",
  input,
  key,
  value: input[key],
});

/** Every object has a `constructor` and a `toString`, and Foundry's merging of flags would trip on them. */
export const isReserved = (name: string): boolean => name === "prototype" || name in Object.prototype;

/** An object whose keys are names that the author chose. */
export function record<T>(key: Reader<string>, value: Reader<T>, most: number): Reader<Record<string, T>> {
  const usableKeys = v.rawCheck<Record<string, unknown>>(({ dataset, addIssue }) => {
    const input = dataset.value as Record<string, unknown>;
    const reserved = Object.keys(input).find(isReserved);
    if (reserved) addIssue({ message: "reserved", input: reserved, path: [keyAt(input, reserved)] });
    else if (Object.keys(input).length > most) addIssue({ message: "tooMany", expected: String(most) });
  });
  return v.pipe(anyObject, usableKeys, v.record(key as v.GenericSchema<string>, value));
}

export function list<T>(item: Reader<T>, most: number): Reader<T[]> {
  const anyList = reader("list", (input) => (Array.isArray(input) ? (input as unknown[]) : undefined));
  return v.pipe(
    where(anyList, "tooMany", ({ length }) => length <= most, String(most)),
    v.array(item),
  );
}

export function oneOrMore<T>(item: Reader<T>): Reader<T | T[]> {
  const several = where(list(item, 100), "emptyList", ({ length }) => length > 0);
  return v.lazy((input) => (Array.isArray(input) ? several : item));
}

/** What a function that reads typed text gives, or `undefined` if it refuses. */
function typed(readText: (text: string) => number, input: unknown): number | undefined {
  if (typeof input !== "string") return typeof input === "number" ? input + 0 : undefined;
  try {
    return input.length > 100 ? undefined : readText(input);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const within = (amount: number | undefined, min: number, max: number): number | undefined =>
  amount !== undefined && Number.isFinite(amount) && amount >= min && amount <= max ? amount : undefined;

export const number = (min: number, max: number, readText = readNumber): Reader<number> =>
  reader("number", (input) => within(typed(readText, input), min, max), `${min} … ${max}`);

export const wholeNumber = (min: number, max: number): Reader<number> =>
  reader(
    "wholeNumber",
    (input) => {
      const amount = typed(readNumber, input);
      return Number.isInteger(amount) ? within(amount, min, max) : undefined;
    },
    `${min} … ${max}`,
  );

/** The dice in a time, and the seconds for each point that they roll. `1d12h` has none: it is a day and a half. */
function diceInTime(input: unknown): { formula: string; rest: string; times?: number } | undefined {
  const split = typeof input === "string" && !/^\s*\d+d\d+[a-z]{1,3}(?![a-z])/i.test(input) && splitDice(input);
  if (!split || /\dd\s+\d/i.test(input)) return undefined;
  return { ...split, times: typed(readDuration, /^\d/.test(split.rest) ? split.rest : `1 ${split.rest}`) };
}

export const time = andThen(
  reader("noDice", (input) => (diceInTime(input) ? undefined : (input ?? ""))),
  reader("time", (input) => within(typed(readNumber, input) ?? typed(readDuration, input), 0, 100 * YEAR_SECONDS)),
);

const diceTime = reader("time", (input) => {
  const { formula = "", rest = "", times } = diceInTime(input) ?? {};
  const fits = times && countDice(formula) <= MOST_DICE && within(mostOf({ formula, times }), 1, 100 * YEAR_SECONDS);
  return fits ? `${formula} ${/^\d/.test(rest) ? "x " : ""}${rest.toLowerCase()}` : undefined;
});

/** Seconds, or a time with dice, which stays text. */
export const rolledTime = v.lazy((input): Reader<Time> => (diceInTime(input) ? diceTime : time));

/** A time that `rolledTime` has read. */
export function timeAsAmount(written: Time): Amount {
  const { formula = "0", times = 0 } = diceInTime(written) ?? {};
  return typeof written === "number" ? written : { formula, times };
}

const MOST_FEET = 10_000;
const readFeet = (text: string): number => readLength(text, "ft");

/** A distance as it is written: feet, or dice such as `1d4 x 10`. It is 0 if it cannot be read. */
export function feetAsAmount(written: unknown): Amount {
  const split = typeof written === "string" && splitDice(written);
  if (!split) return typed(readFeet, written) ?? 0;
  const times = typed(readFeet, /^\d/.test(split.rest) ? split.rest : `1 ${split.rest}`) ?? 0;
  return countDice(split.formula) > MOST_DICE ? 0 : { formula: split.formula, times };
}

export const feet = reader("feet", (input) => {
  const amount = feetAsAmount(input);
  if (!within(mostOf(amount), 0, MOST_FEET)) return undefined;
  return typeof amount === "number" ? amount : `${amount.formula}${amount.times === 1 ? "" : ` x ${amount.times}`}`;
});

export const period = where(time, "period", (seconds) => seconds >= ROUND_SECONDS);

/** A number where text is wanted is text that lost its quotes. */
const asText = (input: unknown): string | undefined =>
  typeof input === "string" || Number.isFinite(input)
    ? String(input).normalize().replace(/\s+/g, " ").trim()
    : undefined;

export const text = (most: number): Reader<string> =>
  reader(
    "text",
    (input) => {
      const words = asText(input);
      return words && words.length <= most && !/\p{Cc}/u.test(words) ? words : undefined;
    },
    String(most),
  );

/** In any letter case, unless two choices differ only in that. */
export const choice = <T extends string>(choices: readonly T[]): Reader<T> =>
  reader(
    "choice",
    (input) => {
      const word = asText(input);
      return choices.find((id) => id === word) ?? choices.find((id) => id.toLowerCase() === word?.toLowerCase());
    },
    choices.join(", "),
  );

export const flag = reader("switch", (input) => {
  const word = typeof input === "boolean" ? String(input) : asText(input)?.toLowerCase();
  return word === "true" || word === "false" ? word === "true" : undefined;
});

export const dice = where(
  reader("dice", (input) => {
    const formula = asText(input);
    return formula && isFormula(formula) ? cleanFormula(formula) : undefined;
  }),
  "tooManyDice",
  (formula) => countDice(formula) <= MOST_DICE,
  String(MOST_DICE),
);

export const identifier = (shape: RegExp): Reader<string> =>
  where(
    reader("id", (input) => (typeof input === "string" && shape.test(input.trim()) ? input.trim() : undefined)),
    "reserved",
    (name) => !isReserved(name),
  );
