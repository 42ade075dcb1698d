import type { Environment, Feature } from "../../core/environment.ts";
import { entryOf } from "../../core/plain-data.ts";
import { featureReader } from "../../core/rulebook/features.ts";
import type { Field as BookField, Rulebook } from "../../core/rulebook/format.ts";
import { InputError, type Message } from "../../core/message.ts";
import { read } from "../../core/rulebook/readers.ts";
import { listRulebooks, registry } from "../../foundry/storage/rulebooks.ts";
import { refusal, sayValue, t } from "../../foundry/text.ts";
import type { ValueFormat } from "./fields.ts";
import { holds, valueAt } from "../../core/rulebook/place.ts";

/** A rulebook's field in the editor. Its name there is `features.<book>.<field>`. */
export interface FeatureField extends ValueFormat {
  label: string;
  /** Whatever is amiss with its book. */
  note?: string;
  default?: Feature;
  /** The name of the field that it belongs with, such as the web whose DC it is. */
  with?: string;
  /** Whether it bears on this place, though the place may not set it. */
  applies(resolved: Environment): boolean;
}

/** A place's features, each under its name in the editor. */
export function featureValues({ features = {} }: Environment): Record<string, Feature> {
  return Object.fromEntries(
    Object.entries(features).flatMap(([book, values]) =>
      Object.entries(values).map(([name, value]) => [`features.${book}.${name}`, value]),
    ),
  );
}

export function asFeatures(name: string, value: unknown): Environment {
  const [, book = "", ...field] = name.split(".");
  return { features: { [book]: { [field.join(".")]: value as Feature } } };
}

function readValue(field: BookField, text: string): Feature {
  try {
    return read(featureReader(field), text);
  } catch (error) {
    if (!(error instanceof InputError) || field.type !== "number") throw error;
    const { min, max } = field;
    const limits = `${min === undefined ? "" : "From"}${max === undefined ? "" : "To"}`;
    throw refusal(`HOSTILE.console.editor.feature.number${limits}`, { text, min: min ?? 0, max: max ?? 0 });
  }
}

function controlFor(field: BookField): ValueFormat {
  const common = { read: (text: string) => readValue(field, text), write: String };
  const unknown = (value: unknown): string =>
    t("HOSTILE.console.editor.feature.noLongerFits", { value: String(value) });
  if (field.type === "dice") return { ...common, say: String };
  if (field.type === "number") {
    const amount = (value: number): Message | number =>
      field.unit ? { key: "HOSTILE.rulebook.amount", data: { amount: value, unit: field.unit } } : value;
    return { ...common, say: (value) => sayValue(amount(typeof value === "number" ? value : field.default)) };
  }
  const answers = { true: t("HOSTILE.console.editor.answer.true"), false: t("HOSTILE.console.editor.answer.false") };
  const choices = field.type === "choice" ? field.choices : answers;
  return {
    ...common,
    isTick: field.type === "switch",
    choices: Object.keys(choices),
    say: (id) => entryOf(choices, String(id)) ?? unknown(id),
  };
}

/** A value whose book or field has gone. It can be kept or cleared. */
function orphan(name: string, value: unknown): FeatureField {
  const [, id = "", ...field] = name.split(".");
  const book = listRulebooks().find((listed) => listed.book.id === id)?.book;
  return {
    label: t("HOSTILE.labelled", { label: book?.name ?? id, value: field.join(".") }),
    note: t(`HOSTILE.console.editor.feature.${book ? "missingField" : "missingBook"}`, { id }),
    choices: [String(value)],
    read: () => value,
    write: String,
    say: String,
    applies: () => false,
  };
}

/** A field that turns a hazard on applies where it is on. One that only adjusts applies where its hazard does. */
function appliesIn(book: Rulebook, name: string, resolved: Environment): boolean {
  const isOn = (key: string): boolean =>
    valueAt(book, resolved, key) !== book.fields[key]?.default || valueAt(book, resolved, key) === true;
  const owner = book.fields[name]?.with;
  if (owner) return isOn(owner);
  const rules = [...book.hazards, ...book.effects];
  if (rules.some(({ when }) => name in when)) return isOn(name);
  return rules.some((rule) => !rule.while && holds(book, rule.when, resolved));
}

/** The fields of every book in the world and the library, and then those of `values` that no book declares. */
export function featureFields(values: Record<string, unknown>): Record<string, FeatureField> {
  const fields: Record<string, FeatureField> = {};
  const library = registry().library.filter(({ id }) => !listRulebooks().some(({ book }) => book.id === id));
  for (const { book, enabled } of [...listRulebooks(), ...library.map((each) => ({ book: each, enabled: true }))]) {
    for (const [name, field] of Object.entries(book.fields)) {
      fields[`features.${book.id}.${name}`] = {
        ...controlFor(field),
        label: field.type === "number" && field.unit ? `${field.label} (${field.unit})` : field.label,
        note: enabled ? undefined : t("HOSTILE.console.editor.feature.switchedOff"),
        default: field.default,
        with: field.with && `features.${book.id}.${field.with}`,
        applies: (resolved) => enabled && appliesIn(book, name, resolved),
      };
    }
  }
  for (const [name, value] of Object.entries(values))
    if (name.startsWith("features.") && value !== undefined) fields[name] ??= orphan(name, value);
  return fields;
}
