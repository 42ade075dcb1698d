import * as v from "valibot";
import { ENVIRONMENT_FIELDS } from "./rulebook/place.ts";
import { entryOf } from "./plain-data.ts";
import { isObject } from "./rulebook/readers.ts";
import { valueReader } from "./rulebook/schema.ts";

/** An environment from a file, with its values read as a rulebook's are: `"Thin"`, `"-10"`. The rest is left as it is. */
export function withValuesRead(input: unknown): unknown {
  if (!isObject(input)) return input;
  const entries = Object.entries(input).map(([key, value]) => {
    if (key === "steps" && Array.isArray(value)) return [key, value.map(withValuesRead)];
    if (key === "schedule" || key === "set") return [key, withValuesRead(value)];
    const field = typeof value === "string" && entryOf(ENVIRONMENT_FIELDS, key);
    const read = field && v.safeParse(valueReader(field), value);
    return [key, read && read.success ? read.output : value];
  });
  return Object.fromEntries(entries);
}
