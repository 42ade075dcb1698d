// The English of a message, without Foundry.
import { readFileSync } from "node:fs";

const english = JSON.parse(readFileSync("lang/en.json", "utf8"));
const UNITS = { fahrenheit: " °F", g: " g", feet: " ft" };
const TIMES = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 });

const sayNumber = (number) => number.toLocaleString("en", { maximumFractionDigits: 3 }).replace("-", "−");

function sayDuration(seconds) {
  const [unit, length] = TIMES.find(([, each]) => seconds % each === 0);
  return (seconds / length).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}

function sayValue(value, name) {
  const type = name === "anyOf" ? "disjunction" : "conjunction";
  if (Array.isArray(value)) return new Intl.ListFormat("en", { type }).format(value.map(say));
  if (typeof value !== "object") return typeof value === "number" ? sayNumber(value) : value;
  if (value.key) return say(value);
  if (value.unit === "signed") return (value.amount < 0 ? "" : "+") + sayNumber(value.amount);
  if (value.unit === "seconds") return sayDuration(value.amount);
  return value.unit === "factor" ? `×${value.amount}` : sayNumber(value.amount) + UNITS[value.unit];
}

/** Throws for a key that `lang/` lacks. */
export function say({ key, data }) {
  const entry = key === "HOSTILE.verbatim" ? "{text}" : key.split(".").reduce((group, name) => group?.[name], english);
  const count = [data?.count, ...Object.values(data ?? {})].find((value) => typeof value === "number");
  const text = entry?.[new Intl.PluralRules("en").select(count)] ?? entry;
  if (typeof text !== "string") throw new Error(`No words for ${key}`);
  return text.replace(/{(\w+)}/g, (_, name) => sayValue(data[name], name));
}
