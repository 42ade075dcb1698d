import * as v from "valibot";
import { SKIP_ANSWERS } from "../checks/run-mode.ts";
import { progressSchema } from "../journey/journey.ts";
import type { CreatureRecord } from "../record.ts";
import { type Entry, entrySchema } from "./entries.ts";

export const rowSchema = v.object({
  /** The actor's uuid, and the name that players know it by. */
  actor: v.string(),
  name: v.string(),
  entry: entrySchema,
  /** The revision of the creature's record that makes the row true. */
  revision: v.optional(v.number()),
  /** What the row said before its last change, in case that change never reached the creature. */
  before: v.optional(entrySchema),
  /** The GM's answer that led to it, so that a successor can finish a skip that was cut off. */
  answer: v.optional(v.picklist(SKIP_ANSWERS)),
  /** Set if it came on a journey, whose rows share one card. */
  journey: v.optional(progressSchema),
});

/** One creature's entry on a card. A row is written first, and becomes true when the creature's record catches up. */
export type JournalRow = v.InferOutput<typeof rowSchema>;

export const isWaiting = ({ state }: Entry): boolean => state === "waiting" || state === "fatal";

export const belongsTo = ({ entry }: JournalRow, { id }: CreatureRecord): boolean => entry.key.startsWith(`${id}-`);

/**
 * The row as the creature's record bears it out, or `row` itself if it is true. `record` is undefined if none has been
 * written yet, and null if the one that the row was written for is gone.
 */
export function audited(row: JournalRow, record: CreatureRecord | undefined | null): JournalRow {
  const { entry, before, ...rest } = row;
  if (entry.state === "interrupted") return row;
  const isReplaced = record === null || (record && !belongsTo(row, record));
  if (!isReplaced && entry.serial > (record?.serial ?? 0))
    return { ...rest, entry: before ?? { ...entry, state: "interrupted" } };
  const isDropped = isWaiting(entry) && record?.waiting?.step.key !== entry.key;
  return isDropped ? { ...rest, entry: { ...entry, state: "skipped" } } : row;
}
