import { withdrawWaiting } from "../engine/checks/advance.ts";
import type { JournalRow } from "../engine/journal/rows.ts";
import { undo } from "../engine/journal/undo.ts";
import type { MapToken } from "../engine/motion/token.ts";
import type { Runner } from "./runner.ts";

/** Takes back all that came of an incident or a move, whether it is queued, waits for a roll or has been applied. */
export async function takeBack(runner: Runner, token: MapToken, id: string): Promise<void> {
  const isOf = (cause?: { id?: string; move?: string }): boolean =>
    [cause?.id, cause?.move].some((each) => each === id || each?.startsWith(`${id}.`));
  const rowsOfIt = (): JournalRow[] =>
    [...runner.ports.chat.cards(id)].flatMap(({ rows }) => rows.toReversed()).filter(({ entry }) => isOf(entry));
  const isQueued = (creature: string): boolean =>
    !!runner.tracker.tracks.get(creature)?.changes.some(({ incident, move }) => isOf(incident) || isOf(move));
  const queuedFor =
    token.creature && (isQueued(token.creature) || runner.tracker.tracks.get(token.creature)?.alarm?.waitsForPerson);
  const creatures = new Set([...rowsOfIt().map(({ actor }) => actor), ...(queuedFor ? [token.creature] : [])]);
  if (!creatures.size) return;
  await runner.amend([...creatures], ({ update, creature }) => {
    const { record } = update;
    record.backlog = record.backlog.filter(({ move }) => !isOf(move));
    for (const interval of record.backlog)
      interval.events = interval.events.filter((event) => typeof event !== "object" || !isOf(event));
    if (isOf(record.waiting?.step)) withdrawWaiting(update);
    for (const { actor, entry } of rowsOfIt())
      if (actor === creature.id && entry.state === "done" && entry.difference)
        undo(update, { ...entry, difference: entry.difference });
  });
}
