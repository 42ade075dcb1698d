import type { Environment, Feature } from "../environment.ts";
import { entryOf, isSame } from "../plain-data.ts";
import type { Field, Rulebook } from "./format.ts";
import { choice, dice, flag, number, read, type Reader, refuse } from "./readers.ts";

/** Reads what a person gave for one of a book's fields. */
export function featureReader(field: Field): Reader<Feature> {
  if (field.type === "number") return number(field.min ?? -Infinity, field.max ?? Infinity);
  if (field.type === "dice") return dice;
  return field.type === "switch" ? flag : choice(Object.keys(field.choices));
}

/**
 * The environment with its features checked against these books. A value that the place `had` already is kept as it
 * is, so that a place whose book has gone can still be edited.
 */
export function checkFeatures(
  environment: Environment,
  books: readonly Rulebook[],
  had: Environment = {},
): Environment {
  for (const { set } of environment.schedule?.steps ?? []) {
    const isKept = had.schedule?.steps.some((step) => isSame(step.set.features, set.features));
    if (!isKept) checkFeatures(set, books);
  }
  if (!environment.features) return environment;
  const features = Object.entries(environment.features).map(([id, values]) => {
    const fields = books.find((book) => book.id === id)?.fields;
    const kept = entryOf(had.features, id);
    if (!fields && !kept) refuse(["features", id], "undeclared", id);
    const checked = Object.entries(values).map(([name, value]) => {
      if (entryOf(kept, name) === value) return [name, value];
      const field = entryOf(fields, name) ?? refuse(["features", id, name], "undeclared", name);
      return [name, read(featureReader(field), value, ["features", id, name])];
    });
    return [id, Object.fromEntries(checked)];
  });
  return { ...environment, features: Object.fromEntries(features) };
}

/** The ids of the books whose fields this place sets. */
export function booksUsedBy({ features = {}, schedule }: Environment): string[] {
  const own = Object.keys(features).filter((id) => Object.keys(features[id] ?? {}).length);
  return [...new Set([...own, ...(schedule?.steps.flatMap(({ set }) => booksUsedBy(set)) ?? [])])];
}
