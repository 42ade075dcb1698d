import { partsOfNote } from "../core/note.ts";
import type { JournalRow } from "../engine/journal/rows.ts";

async function enriched(note: string): Promise<string> {
  const { TextEditor } = foundry.applications.ux;
  const parts = partsOfNote(note).map(async ({ text, markup }) =>
    markup
      ? TextEditor.implementation.enrichHTML(markup, { custom: false, embeds: false, links: false })
      : foundry.utils.escapeHTML(text),
  );
  return (await Promise.all(parts)).join("");
}

/** Makes the rolls and links in a card's notes work. They are stored as text, like all that people type. */
export async function enrichNotes(card: HTMLElement, rows: JournalRow[]): Promise<void> {
  const notes = rows.flatMap(({ entry }) => entry.difference?.notes ?? []);
  for (const line of notes.length ? card.querySelectorAll(".hw-outcome, .hw-result") : []) {
    const note = notes.find((each) => each === line.textContent);
    if (note && partsOfNote(note).some(({ markup }) => markup)) line.innerHTML = await enriched(note);
  }
}
