import type { Entry } from "../engine/journal/entries.ts";
import { isWaiting, type JournalRow } from "../engine/journal/rows.ts";
import type { Card, ChatPort, CreatureId } from "./ports.ts";
import { problem } from "./problem.ts";

/** A row to write. `replaces` says which earlier row of its key, if any, it takes the place of. */
export interface NewRow extends JournalRow {
  isSecret: boolean;
  replaces?: "live" | "any";
  rolls: string[];
}

interface CardDraft extends Omit<Card, "id"> {
  id?: string;
  changed: JournalRow[];
  rolls: string[];
}

/** An unfinished row is among the newest, since nothing further is written until it is put right. */
const CARDS_AUDITED = 50;

const isRowOf =
  (actor: CreatureId, key: string, orInterrupted = false) =>
  (row: JournalRow): boolean =>
    row.entry.key === key && row.actor === actor && (orInterrupted || row.entry.state !== "interrupted");

/** The chat cards are the journal: what a step will do is written there before it is done. */
export class Journal {
  needsAudit = true;
  readonly #chat: ChatPort;
  /** The ids of the cards that take new rows, by whether they are secret. */
  readonly #open = new Map<boolean, string>();
  /** The rows that were written, and never became true. */
  #cutOff: JournalRow[] = [];

  constructor(chat: ChatPort) {
    this.#chat = chat;
  }

  /** Rows that come from now on go on a new card. */
  startNewCard(): void {
    this.#open.clear();
  }

  /** A card stays open only for the steps that are queued behind its prompts. */
  closeFinishedCards(): void {
    for (const [isSecret, id] of this.#open)
      if (!this.#chat.card(id)?.rows.some(({ entry }) => isWaiting(entry))) this.#open.delete(isSecret);
  }

  find(actor: CreatureId, key: string): { entry: Entry; name: string; isSecret: boolean } | undefined {
    const card = this.#cardWith(key, isRowOf(actor, key));
    const row = card?.rows.findLast(isRowOf(actor, key));
    return card && row && { ...row, isSecret: card.isSecret };
  }

  /** The tries that were cut off, newest first. The table has seen their dice, so those stand. */
  cutOffRows(actor: CreatureId): JournalRow[] {
    return this.#cutOff.filter((row) => row.actor === actor).reverse();
  }

  /** Writes each row over its earlier self, or on the open card. Returns the ids of the cards that gained dice. */
  async write(newRows: NewRow[]): Promise<string[]> {
    const pages = new Map<string, CardDraft>();
    for (const { isSecret, replaces, rolls, ...row } of newRows) {
      const isEarlier = isRowOf(row.actor, row.entry.key, replaces === "any");
      const found = replaces && this.#cardWith(row.entry.key, isEarlier);
      const card = found ?? this.#openCard(row, isSecret);
      const pageKey = card?.id ?? `${row.journey?.id} ${isSecret}`;
      const page = pages.get(pageKey) ?? {
        isSecret,
        ...card,
        rows: [...(card?.rows ?? [])],
        changed: [],
        rolls: [],
      };
      pages.set(pageKey, page);
      const index = found ? page.rows.findLastIndex(isEarlier) : page.rows.length;
      const earlier = page.rows[index];
      const { name, journey } = earlier && earlier.entry.state !== "interrupted" ? earlier : row;
      page.changed.push((page.rows[index] = { ...row, name, journey, before: earlier?.entry }));
      // Players see a placeholder for a whisper that has rolls, and 3D dice would show them.
      if (!isSecret && !page.isSecret) page.rolls.push(...rolls);
    }
    const withDice: string[] = [];
    for (const page of pages.values()) {
      const id = await this.#writePage(page);
      if (page.rolls.length) withDice.push(id);
    }
    return withDice;
  }

  /** Puts right the rows that the records do not bear out: after a failed write, a takeover or a deletion. */
  async audit(correct: (row: JournalRow) => JournalRow): Promise<void> {
    this.needsAudit = false;
    const cutOff: JournalRow[] = [];
    const seen = new Set<string>();
    const pages: CardDraft[] = [];
    for (const card of this.#chat.cards()) {
      // A card that could not be changed holds rows that a newer card has replaced.
      const rows = card.rows.map((row) => (seen.has(row.actor + row.entry.key) ? row : correct(row)));
      for (const { actor, entry } of card.rows) if (entry.state !== "interrupted") seen.add(actor + entry.key);
      cutOff.unshift(...card.rows.filter((row, index) => row !== rows[index] || row.entry.state === "interrupted"));
      const changed = rows.filter((row) => !card.rows.includes(row));
      if (pages.push({ ...card, rows, changed, rolls: [] }) === CARDS_AUDITED) break;
    }
    this.#cutOff = cutOff;
    try {
      for (const page of pages) if (page.changed.length) await this.#writePage(page);
    } catch (error) {
      this.needsAudit = true;
      throw error;
    }
  }

  /** A journey's rows go on its own card, whatever has been posted since. */
  #openCard({ journey }: JournalRow, isSecret: boolean): Card | undefined {
    if (!journey) return this.#chat.card(this.#open.get(isSecret) ?? "");
    for (const card of this.#chat.cards(journey.id))
      if (card.isSecret === isSecret && card.rows.some((row) => row.journey?.id === journey.id)) return card;
    return undefined;
  }

  #cardWith(key: string, matches: (row: JournalRow) => boolean): Card | undefined {
    for (const card of this.#chat.cards(key)) if (card.rows.some(matches)) return card;
    return undefined;
  }

  /** If another module refuses the change to a card, the changed rows go on a new one, which is then the true one. */
  async #writePage({ id, isSecret, rows, changed, rolls }: CardDraft): Promise<string> {
    const rewritten = id && (await this.#chat.writeCard({ id, isSecret, rows }, rolls));
    if (rewritten) return rewritten;
    const posted = await this.#chat.writeCard({ isSecret, rows: changed }, rolls);
    if (!posted) throw problem("HOSTILE.problem.vetoed");
    if (!changed[0]?.journey) this.#open.set(isSecret, posted);
    return posted;
  }
}
