// The English of a message, without Foundry.
import { readFileSync } from "node:fs";

const english = JSON.parse(readFileSync("lang/en.json", "utf8"));
const UNITS = { fahrenheit: " °F", seconds: " s", g: " g", feet: " ft" };

function sayValue(value, name) {
  const type = name === "anyOf" ? "disjunction" : "conjunction";
  if (Array.isArray(value)) return new Intl.ListFormat("en", { type }).format(value.map(say));
  if (typeof value !== "object") return String(value);
  if (value.key) return say(value);
  if (value.unit === "signed") return value.amount < 0 ? `${value.amount}` : `+${value.amount}`;
  return value.unit === "factor" ? `×${value.amount}` : value.amount + UNITS[value.unit];
}

/** Throws for a key that `lang/` lacks. */
export function say({ key, data }) {
  const entry = key === "HOSTILE.verbatim" ? "{text}" : key.split(".").reduce((group, name) => group?.[name], english);
  const count = [data?.count, ...Object.values(data ?? {})].find((value) => typeof value === "number");
  const text = entry?.[new Intl.PluralRules("en").select(count)] ?? entry;
  if (typeof text !== "string") throw new Error(`No words for ${key}`);
  return text.replace(/{(\w+)}/g, (_, name) => sayValue(data[name], name));
}
