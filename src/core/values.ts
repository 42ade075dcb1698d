import * as v from "valibot";
import { cleanFormula, diceRange, isFormula } from "./dice.ts";
import { asFeet, asSeconds, type Message, type MessageValue } from "./message.ts";

/** The value of one of a book's fields: in the place, or as an ailment remembers it. */
export interface FieldRef {
  field: string;
}

/** Seconds, or text with dice such as `"1d4 hours"`. */
export type Time = number | string;

/** Feet, or dice such as `"1d4 x 10"`. */
export type Distance = number | string | FieldRef;

export const isFieldRef = (value: unknown): value is FieldRef =>
  typeof value === "object" && !!value && "field" in value;

const rolledSchema = v.object({ formula: v.string(), times: v.number() });

export const amountSchema = v.union([v.number(), rolledSchema]);

/** Seconds or feet: a number, or dice whose total is multiplied. */
export type Amount = v.InferOutput<typeof amountSchema>;

export const formulasIn = (...amounts: (Amount | undefined)[]): string[] =>
  amounts.flatMap((amount) => (typeof amount === "object" ? amount.formula : []));

/** What an amount comes to. Dice take their total off the front of `totals`. */
export function settle(amount: Amount, totals: number[]): number {
  return typeof amount === "number" ? amount : Math.max(0, totals.shift() ?? 0) * amount.times;
}

export const mostOf = (amount: Amount): number =>
  typeof amount === "number" ? amount : diceRange(amount.formula).max * amount.times;

/** `"2d4 × 10 minutes"` as its dice and `"10 minutes"`. Undefined for text that does not start with dice. */
export function splitDice(text: string): { formula: string; rest: string } | undefined {
  const [, dice = "", rest = ""] = /^([\dd+\-−\s]*\d)\)?\s*[x×*]?\s*(.*)$/i.exec(text.trim().replace(/^\(/, "")) ?? [];
  return /d\d/i.test(dice) && isFormula(dice) ? { formula: cleanFormula(dice), rest } : undefined;
}

function describeAmount(amount: Amount, asUnit: (amount: number) => MessageValue): MessageValue {
  if (typeof amount === "number") return asUnit(amount);
  return { key: "HOSTILE.describe.rolled", data: { formula: amount.formula, unit: asUnit(amount.times) } } as Message;
}

const UNITS: Record<number, string> = { 6: "rounds", 60: "minutes", 3600: "hours", 86_400: "days" };

export function describeTime(amount: Amount): MessageValue {
  const unit = typeof amount === "object" && UNITS[amount.times];
  return unit
    ? { key: `HOSTILE.rolledTime.${unit}`, data: { formula: amount.formula } }
    : describeAmount(amount, asSeconds);
}

export const describeDistance = (amount: Amount): MessageValue => describeAmount(amount, asFeet);
