import * as v from "valibot";
import type { Distance, FieldRef, Time } from "../values.ts";
import type { Field, Rulebook } from "./format.ts";
import { choice, dice, feet, flag, isObject, object, type Reader, rolledTime } from "./readers.ts";
import { text, where, wholeNumber } from "./readers.ts";

/** What a book declares, and its rules may refer to. */
export type Declared = Pick<Rulebook, "fields" | "traits" | "ailments">;

/** What the form shows for one key. `fields` are the types of the book's fields that can stand for a typed value. */
export type Shape =
  | { type: "switch" | "ailment" | "damageType" | "conditions" | "abilities" | "rolls" }
  | { type: "text"; example: string; unit?: "time" | "feet" | "factor"; fields?: Field["type"][] }
  /** Each choice has its words under the language key that starts with `words`. */
  | { type: "choice"; choices: readonly string[]; words: string; several?: boolean };

/** One key of an outcome or an effect: how it is read, and how it is shown. */
export interface Param<T> {
  control: Shape;
  isOptional?: boolean;
  read(declared: Declared): Reader<T>;
}

/** A `Param` for every key, so that none can be forgotten. */
export type Params<Rule> = { [Key in keyof Required<Rule>]: Param<Rule[Key]> };

export function readersOf<Rule>(
  params: Params<Rule>,
  declared: Declared,
): { [Key in keyof Rule]-?: Reader<Rule[Key]> } {
  const entries = Object.entries<Param<unknown>>(params).map(([key, param]) => [key, param.read(declared)]);
  return Object.fromEntries(entries);
}

export const maybe = <T>({ control, read }: Param<T>): Param<T | undefined> => ({
  control,
  isOptional: true,
  read: (declared) => v.optional(read(declared)),
});

export const nameAmong = (names: string[]): Reader<string> =>
  where(text(100), "undeclared", (name) => names.includes(name));

/** The value itself, or `{ field }` for one of the book's fields of these types. */
export function orField<T>(plain: Reader<T>, { fields }: Declared, types: Field["type"][]): Reader<T | FieldRef> {
  const fits = (name: string): boolean => types.some((type) => type === fields[name]?.type);
  const field = object({ field: where(nameAmong(Object.keys(fields)), "fieldType", fits, types.join(", ")) });
  return v.lazy((input) => (isObject(input) ? field : plain));
}

export const tick: Param<boolean> = { control: { type: "switch" }, read: () => flag };

/** A whole number other than 0. */
export const amount = (min: number, max: number): Param<number> => ({
  control: { type: "text", example: "1" },
  read: () => where(wholeNumber(min, max), "zero", Boolean),
});

export const oneOf = <const T extends string>(choices: readonly T[], words: string): Param<T> => ({
  control: { type: "choice", choices, words },
  read: () => choice(choices),
});

export const sentence: Param<string> = { control: { type: "text", example: "" }, read: () => text(500) };

/** Game systems name their types of damage in lower case. */
export const damageTypeReader = v.pipe(text(40), v.toLowerCase());

export const damageType: Param<string> = {
  control: { type: "damageType" },
  read: () => v.optional(damageTypeReader, "untyped"),
};

export const ailment: Param<string> = {
  control: { type: "ailment" },
  read: ({ ailments }) => nameAmong(Object.keys(ailments)),
};

export const duration: Param<Time> = {
  control: { type: "text", example: "", unit: "time" },
  read: () => where(rolledTime, "zero", Boolean),
};

export const diceOrField: Param<string | FieldRef> = {
  control: { type: "text", example: "2d6", fields: ["dice", "number"] },
  read: (declared) => orField(dice, declared, ["dice", "number"]),
};

export const distance: Param<Distance> = {
  control: { type: "text", example: "10", unit: "feet", fields: ["dice", "number"] },
  read: (declared) => orField(feet, declared, ["dice", "number"]),
};
