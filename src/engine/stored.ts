import * as v from "valibot";

/** The version of everything that the module stores or exports. */
export const FORMAT = 3;

/** By format: how to turn a value of the format before into that one. A shape that did not change needs none. */
export type Migrations = Partial<Record<number, (older: unknown) => unknown>>;

export type Opened<T> =
  { state: "absent" } | { state: "good"; value: T } | { state: "damaged"; cause: string } | { state: "newer" };

const envelopeSchema = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)), value: v.unknown() });

function damaged(issue: v.BaseIssue<unknown>): Opened<never> {
  return { state: "damaged", cause: [v.getDotPath(issue), issue.message].filter(Boolean).join(": ") };
}

/** Brings `{ format, value }` up to today's format, and checks it. All stored data is read through this. */
export function openStored<T>(
  stored: unknown,
  schema: v.GenericSchema<unknown, T>,
  migrations: Migrations = {},
): Opened<T> {
  const envelope = v.safeParse(envelopeSchema, stored);
  if (!envelope.success) return damaged(envelope.issues[0]);
  let { format, value } = envelope.output;
  if (format > FORMAT) return { state: "newer" };
  try {
    while (++format <= FORMAT) value = migrations[format]?.(value) ?? value;
  } catch (error) {
    return { state: "damaged", cause: String(error) };
  }
  const parsed = v.safeParse(schema, value);
  return parsed.success ? { state: "good", value: parsed.output } : damaged(parsed.issues[0]);
}

/**
 * Values are stored as JSON text. Foundry merges objects on update, expands dots in their keys, and merges an unlinked
 * token's over its base actor's. Text is replaced whole.
 */
export function seal(value: unknown): string {
  return JSON.stringify({ format: FORMAT, value });
}

export function unseal<T>(text: unknown, schema: v.GenericSchema<unknown, T>, migrations?: Migrations): Opened<T> {
  if (text == null || text === "") return { state: "absent" };
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return json.success ? openStored(json.output, schema, migrations) : damaged(json.issues[0]);
}
