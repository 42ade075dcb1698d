import type * as v from "valibot";
import { hasTrigger, isTimed } from "../hazard.ts";
import { bytesIn, MOST_FILE_BYTES, parseJsonFile, writeJsonFile } from "../json-file.ts";
import { isBookName } from "../names.ts";
import { writtenKindOf } from "../outcomes/index.ts";
import { copyOf, listOf } from "../plain-data.ts";
import { type Field, type HazardRule, MOST_RULEBOOKS, RESULTS, type Rulebook } from "./format.ts";
import { choice, isObject, number, type Path, read, refuse } from "./readers.ts";
import { declarationsSchema, formatSchema, ruleReaders } from "./schema.ts";

/** The names that the module's own books have taken. */
export interface BuiltInNames {
  bookIds: string[];
  hazardIds: string[];
}

type Declarations = v.InferOutput<typeof declarationsSchema>;

/** What has been checked is frozen, and so need not be checked again. */
const checked = new WeakSet<object>();

function freeze<T>(value: T): T {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

function mapValues<From, To>(all: Record<string, From>, change: (value: From, key: string) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(all).map(([key, value]) => [key, change(value, key)]));
}

function completeField(field: Declarations["fields"][string], name: string): Field {
  const label = field.label ?? name;
  const path = ["fields", name, "default"];
  if (field.type === "switch") return { ...field, label, default: field.default ?? false };
  if (field.type === "dice") return { ...field, label };
  if (field.type === "choice") {
    const choices = Object.keys(field.choices);
    return { ...field, label, default: read(choice(choices), field.default ?? choices[0], path) };
  }
  const { min = -Infinity, max = Infinity } = field;
  if (min > max) refuse(["fields", name, "max"], "emptyRange");
  return { ...field, label, default: read(number(min, max), field.default ?? Math.min(max, Math.max(min, 0)), path) };
}

function checkWith(fields: Rulebook["fields"]): void {
  for (const [name, { with: other }] of Object.entries(fields)) {
    if (other === name) refuse(["fields", name, "with"], "withItself");
    if (other && !Object.hasOwn(fields, other)) refuse(["fields", name, "with"], "undeclared", other);
  }
}

function checkTiming(rule: HazardRule, path: Path): void {
  const { trigger, every, everyFeet } = rule;
  const isMove = hasTrigger(rule, "move");
  if (isMove && listOf(trigger).length > 1) refuse([...path, "trigger"], "moveAlone");
  if (!isMove && everyFeet !== undefined) refuse([...path, "everyFeet"], "onlyMove");
  if (!isTimed(rule) && every !== undefined) refuse([...path, "every"], "enterOnce");
  if (hasTrigger(rule, "period") && every === undefined) refuse([...path, "every"], "missing");
}

function checkHazard(rule: HazardRule, path: Path): void {
  const { save, adjust = [] } = rule;
  checkTiming(rule, path);
  for (const result of RESULTS)
    rule[result]?.forEach((outcome, index) => {
      const fault = writtenKindOf(outcome).fault?.(outcome);
      if (fault) refuse([...path, result, index, fault[0]], fault[1]);
    });
  if (save) return;
  const result = RESULTS.find((key) => key !== "onFail" && rule[key]?.length);
  if (result) refuse([...path, result], "needsSave");
  const index = adjust.findIndex(({ bonus, mode }) => bonus || mode);
  if (index >= 0) refuse([...path, "adjust", index], "needsSave");
}

function checkIds(key: string, rules: { id: string }[]): void {
  rules.forEach(({ id }, index) => {
    if (rules.findIndex((other) => other.id === id) < index) refuse([key, index, "id"], "duplicate", id);
  });
}

/** Another GM's book may not be in the world yet, so only a hazard of ours can be known not to exist. */
function checkDisables({ id, disables }: Rulebook, { bookIds, hazardIds }: BuiltInNames): void {
  disables.forEach((hazard, index) => {
    const [book = ""] = hazard.split(".");
    if (hazardIds.includes(hazard)) return;
    if (!isBookName(hazard) || book === id) refuse(["disables", index], "hazardId", hazard);
    if (bookIds.includes(book)) refuse(["disables", index], "undeclared", hazard);
  });
}

function checkSize(text: string): void {
  if (text.length > MOST_FILE_BYTES || bytesIn(text) > MOST_FILE_BYTES) refuse([], "tooLarge");
}

/** A checked, frozen copy of a rulebook, from its data or the text of its file. Times become seconds. */
export function readRulebook(input: unknown, builtIn: BuiltInNames): Rulebook {
  if (isObject(input) && checked.has(input)) return input as unknown as Rulebook;
  if (typeof input === "string") checkSize(input);
  const data = typeof input === "string" ? parseJsonFile(input) : input;
  if (isObject(data) && "presets" in data) refuse([], "presets");
  // A newer format may have keys that we do not know, and they are not the cause.
  if (isObject(data) && "format" in data) read(formatSchema, data.format, ["format"]);
  const declared = read(declarationsSchema, data);
  if (builtIn.bookIds.includes(declared.id)) refuse(["id"], "ours", declared.id);

  const names = {
    fields: mapValues(declared.fields, completeField),
    traits: mapValues(declared.traits, (trait, name) => ({ ...trait, label: trait.label ?? name })),
    ailments: mapValues(declared.ailments, (ailment, name) => ({ ...ailment, label: ailment.label ?? name })),
  };
  checkWith(names.fields);
  const readers = ruleReaders(names);
  const labelled = <T extends { id: string; label?: string }>(rule: T): T & { label: string } => ({
    ...rule,
    label: rule.label ?? rule.id,
  });
  const book: Rulebook = copyOf({
    ...declared,
    ...names,
    hazards: declared.hazards.map((rule, index) => labelled(read(readers.hazard, rule, ["hazards", index]))),
    effects: declared.effects.map((rule, index) => labelled(read(readers.effect, rule, ["effects", index]))),
  });
  book.hazards.forEach((rule, index) => checkHazard(rule, ["hazards", index]));
  checkIds("hazards", book.hazards);
  checkIds("effects", book.effects);
  checkDisables(book, builtIn);
  book.hazards.forEach(({ replaces }, index) => {
    if (replaces && !builtIn.hazardIds.includes(replaces))
      refuse(["hazards", index, "replaces"], "undeclared", replaces);
  });
  checkSize(writeJsonFile(book));
  checked.add(book);
  return freeze(book);
}

/** Refuses books that cannot be in one world together. */
export function checkTogether(books: readonly Rulebook[]): void {
  if (books.length > MOST_RULEBOOKS) refuse(["rulebooks"], "tooManyBooks", undefined, MOST_RULEBOOKS);
  checkIds("rulebooks", [...books]);
}
