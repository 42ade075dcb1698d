import { type Ailment, findAilment } from "../ailment.ts";
import type { Creature } from "../creature.ts";
import type { Environment, Feature } from "../environment.ts";
import { type Message, verbatim } from "../message.ts";
import { entryOf } from "../plain-data.ts";
import { type Amount, type Distance, type FieldRef, isFieldRef } from "../values.ts";
import type { Rulebook } from "./format.ts";
import { isOfType, valueAt } from "./place.ts";
import { feetAsAmount } from "./readers.ts";

/** One creature in one place, as one book sees it. */
export interface Exposure {
  book: Rulebook;
  environment: Environment;
  creature: Creature;
  /** For a rule that follows an ailment: the fields of the place where that was caught. */
  remembered?: Ailment["fields"];
  /** The rule is only being described, so every outcome is kept, whoever it is for. */
  isExample?: boolean;
}

/** Our own tables leave their labels empty, since `lang/` names what is in them by its id. */
export const nameFrom = (label = ""): { name?: Message } => (label ? { name: verbatim(label) } : {});

export function ailmentOf(book: Rulebook, name: string): { id: string; name?: Message } {
  return { id: `${book.id}.${name}`, ...nameFrom(entryOf(book.ailments, name)?.label) };
}

/** The exposure for a rule that follows these ailments. */
export function following(exposure: Exposure, ids: string[]): Exposure {
  const fields = ids.map((id) => findAilment(exposure.creature.afflictions, id)?.fields);
  return { ...exposure, remembered: Object.assign({}, ...fields) };
}

function fieldIn({ book, environment, remembered }: Exposure, name: string): Feature | undefined {
  const field = entryOf(book.fields, name);
  if (!remembered || !field) return valueAt(book, environment, name);
  return isOfType(field, remembered[name]) ? remembered[name] : field.default;
}

export const valueIn = (exposure: Exposure, value: number | string | FieldRef): Feature | undefined =>
  isFieldRef(value) ? fieldIn(exposure, value.field) : value;

export function diceIn(exposure: Exposure, dice: string | FieldRef): string {
  const value = valueIn(exposure, dice);
  return typeof value === "number" ? String(Math.max(0, Math.floor(value))) : String(value);
}

export const distanceIn = (exposure: Exposure, feet: Distance): Amount => feetAsAmount(valueIn(exposure, feet));

/** The numbers and dice that are not at their defaults here. */
export function fieldsToRemember(exposure: Exposure): Ailment["fields"] {
  const set = Object.entries(exposure.book.fields).flatMap(([name, field]) => {
    const value = fieldIn(exposure, name);
    return (field.type === "number" || field.type === "dice") && value !== field.default ? [[name, value]] : [];
  });
  return set.length ? Object.fromEntries(set) : undefined;
}
