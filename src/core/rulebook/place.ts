import { DEFAULT_ENVIRONMENT, type Environment, type Feature } from "../environment.ts";
import { isFormula } from "../dice.ts";
import { BOUNDS, isRange, passes, type Range, type Test } from "../gate.ts";
import { asFeet, type Message, type MessageValue, verbatim } from "../message.ts";
import { entryOf, listOf } from "../plain-data.ts";
import { readGravity, readLength, readTemperature } from "../typed-input.ts";
import { AFFECTS, ATMOSPHERES, CLIMATE_RULES, GRAVITY_RULES, IMMERSIONS } from "../vocabulary.ts";
import type { Field, Rulebook, When } from "./format.ts";
import { PACES, SHARES } from "../travel.ts";

/** A field that a book can test: one of its own, or one of every environment's. */
export type PlaceField = { name: Message; default?: Feature } & (
  | { type: "number"; amount(value: number): MessageValue; read?(text: string): number }
  | { type: "switch" }
  | { type: "choice"; choices: readonly string[]; choiceName(value: string): Message }
);

const nameOf = (field: string): Message => ({ key: `HOSTILE.rulebook.place.${field}` });
const switchField = (field: keyof Environment): PlaceField => ({ type: "switch", name: nameOf(field), default: false });

const choiceField = (field: string, choices: readonly string[], words: string): PlaceField => ({
  ...{ type: "choice", name: nameOf(field), default: choices[0], choices },
  choiceName: (id) => ({ key: `HOSTILE.travel.${words}.${id}` }),
});

export const ENVIRONMENT_FIELDS: Record<string, PlaceField> = {
  temperatureF: {
    type: "number",
    name: nameOf("temperatureF"),
    default: DEFAULT_ENVIRONMENT.temperatureF,
    amount: (amount) => ({ unit: "fahrenheit", amount }),
    read: (text) => readTemperature(text, "F"),
  },
  atmosphere: {
    type: "choice",
    name: nameOf("atmosphere"),
    default: DEFAULT_ENVIRONMENT.atmosphere,
    choices: ATMOSPHERES,
    choiceName: (id) => ({ key: `HOSTILE.atmosphere.${id}` }),
  },
  gravity: {
    type: "number",
    name: nameOf("gravity"),
    default: DEFAULT_ENVIRONMENT.gravity,
    amount: (amount) => ({ unit: "g", amount }),
    read: readGravity,
  },
  gravityRules: {
    type: "choice",
    name: nameOf("gravityRules"),
    default: GRAVITY_RULES[0],
    choices: GRAVITY_RULES,
    choiceName: (id) => ({ key: `HOSTILE.gravityRules.${id}` }),
  },
  climateRules: {
    type: "choice",
    name: nameOf("climateRules"),
    default: CLIMATE_RULES[0],
    choices: CLIMATE_RULES,
    choiceName: (id) => ({ key: `HOSTILE.climateRules.${id}` }),
  },
  immersion: {
    type: "choice",
    name: nameOf("immersion"),
    default: IMMERSIONS[0],
    choices: IMMERSIONS,
    choiceName: (id) => ({ key: `HOSTILE.immersion.${id}` }),
  },
  depthFeet: {
    type: "number",
    name: nameOf("depthFeet"),
    default: 0,
    amount: asFeet,
    read: (text) => readLength(text, "ft"),
  },
  affects: {
    type: "choice",
    name: nameOf("affects"),
    default: AFFECTS[0],
    choices: AFFECTS,
    choiceName: (id) => ({ key: `HOSTILE.console.editor.affects.${id}` }),
  },
  ceilingFeet: { type: "number", name: nameOf("ceilingFeet"), amount: asFeet, read: (text) => readLength(text, "ft") },
  altitudeFeet: {
    type: "number",
    name: nameOf("altitudeFeet"),
    default: 0,
    amount: asFeet,
    read: (text) => readLength(text, "ft"),
  },
  pace: choiceField("pace", ["none", ...PACES], "pace"),
  food: choiceField("food", SHARES, "share"),
  drink: choiceField("drink", SHARES, "share"),
  /** Whether the place's poison can be breathed at all. */
  breathable: { type: "switch", name: nameOf("breathable"), default: true },
  water: { ...switchField("water"), name: { key: "HOSTILE.reason.water" } },
  beyondSuits: switchField("beyondSuits"),
  handholds: switchField("handholds"),
  openSpace: switchField("openSpace"),
  localsAreNatives: switchField("localsAreNatives"),
};

export function placeField({ fields }: Pick<Rulebook, "fields">, key: string): PlaceField | undefined {
  const field = entryOf(fields, key);
  if (!field) return entryOf(ENVIRONMENT_FIELDS, key);
  const common = { name: verbatim(field.label), default: field.default };
  if (field.type === "switch") return { ...common, type: "switch" };
  // Dice are only ever rolled.
  if (field.type === "dice") return undefined;
  if (field.type === "choice") {
    const choiceName = (id: string): Message => verbatim(entryOf(field.choices, id) ?? id);
    return { ...common, type: "choice", choices: Object.keys(field.choices), choiceName };
  }
  const { unit } = field;
  const amount = (value: number): MessageValue =>
    unit ? { key: "HOSTILE.rulebook.amount", data: { amount: value, unit } } : value;
  return { ...common, type: "number", amount };
}

export function isOfType(field: Field, value: Feature | undefined): value is Feature {
  if (field.type === "choice") return typeof value === "string" && Object.hasOwn(field.choices, value);
  return typeof value === typeof field.default && (field.type !== "dice" || isFormula(String(value)));
}

/** A stored value that no longer fits its field, because the book was edited, counts as the default. */
export function valueAt(book: Rulebook, environment: Environment, key: string): Feature | undefined {
  const field = entryOf(book.fields, key);
  if (!field) {
    const set = key === "breathable" ? environment.poison?.breathable : environment[key as keyof Environment];
    return (set as Feature | undefined) ?? ENVIRONMENT_FIELDS[key]?.default;
  }
  const value = environment.features?.[book.id]?.[key];
  return isOfType(field, value) ? value : field.default;
}

export function holds(book: Rulebook, when: When, environment: Environment): boolean {
  for (const key in when) if (!passes(when[key] as Test, valueAt(book, environment, key))) return false;
  return true;
}

const BOUND_WORDS = { atLeast: "from", atMost: "upTo", above: "over", below: "under" };

function describeValue(field: PlaceField, value: Feature): Message {
  if (field.type === "choice") return field.choiceName(String(value));
  if (field.type === "number") return { key: "HOSTILE.figure", data: { figure: field.amount(Number(value)) } };
  return value ? field.name : { key: "HOSTILE.rulebook.off", data: { what: field.name } };
}

function describeBounds(field: PlaceField, range: Range): Message[] {
  return BOUNDS.flatMap((bound) => {
    const limit = range[bound];
    if (limit === undefined || field.type !== "number") return [];
    return { key: `HOSTILE.cause.${BOUND_WORDS[bound]}`, data: { limit: field.amount(limit) } };
  });
}

/** "−50 °F to under −25 °F". */
function describeRange(field: PlaceField, { atLeast, above, atMost, below }: Range): Message[] {
  const [low, high] = [atLeast ?? above, atMost ?? below];
  if (low === undefined || high === undefined || field.type !== "number")
    return describeBounds(field, { atLeast, above, atMost, below });
  const end = (limit: number, bound: string): Message => ({
    key: `HOSTILE.rulebook.end.${bound}`,
    data: { limit: field.amount(limit) },
  });
  const data = { low: end(low, low === above ? "above" : "at"), high: end(high, high === below ? "below" : "at") };
  return [{ key: "HOSTILE.rulebook.between", data }];
}

/** These need no label: "Thin air", "Over 120 °F", "5 g or more". */
const SPEAK_FOR_THEMSELVES = ["atmosphere", "temperatureF", "gravity", "immersion"].map(
  (key) => ENVIRONMENT_FIELDS[key],
);

function labelled(field: PlaceField, what: Message | Message[]): Message {
  if (field.type !== "switch" && !SPEAK_FOR_THEMSELVES.includes(field))
    return { key: "HOSTILE.rulebook.labelled", data: { field: field.name, what } };
  return together(listOf(what));
}

/** Several things as one: "A, B and C". */
export function together(parts: Message[]): Message {
  return parts.length === 1 && parts[0] ? parts[0] : { key: "HOSTILE.verbatim", data: { text: parts } };
}

/** "A, B, or C". */
export function eitherOf(anyOf: Message[]): Message {
  return anyOf.length === 1 && anyOf[0] ? anyOf[0] : { key: "HOSTILE.join.anyOf", data: { anyOf } };
}

/** A test on a count, such as a level: "2 or more". */
export function describeCount(test: Test): Message {
  if (!isRange(test)) return eitherOf(listOf(test).map((value) => verbatim(String(value))));
  // Named `count`, since a `limit` is a figure of the place, which players may not see.
  return together(
    BOUNDS.flatMap((bound) => {
      const count = test[bound];
      return count === undefined ? [] : { key: `HOSTILE.rulebook.count.${bound}`, data: { count } };
    }),
  );
}

/** All that a place must be, in words. */
export function describeWhen(book: Rulebook, when: When): Message[] {
  return Object.entries(when).flatMap(([key, test]) => {
    const field = placeField(book, key);
    if (!field) return [];
    if (isRange(test)) return labelled(field, describeRange(field, test));
    return labelled(field, eitherOf(listOf(test).map((value) => describeValue(field, value))));
  });
}

/** Why the tests hold here, leaving out what would hold in an ordinary place too: "Under −25 °F". */
export function causeOf(book: Rulebook, when: When, environment: Environment): Message | undefined {
  const causes = Object.entries(when).flatMap(([key, test]) => {
    const field = placeField(book, key);
    const value = valueAt(book, environment, key);
    // Which game's rules these are is no cause of anything.
    if (!field || field === ENVIRONMENT_FIELDS.climateRules || value === undefined || passes(test, field.default))
      return [];
    if (!isRange(test)) return labelled(field, describeValue(field, value));
    const crossed = Object.entries(test).filter(([bound, limit]) => !passes({ [bound]: limit }, field.default));
    return labelled(field, describeBounds(field, Object.fromEntries(crossed)));
  });
  return causes.length ? together(causes) : undefined;
}
