import { mergeEdits } from "../../core/merge.ts";
import { copyOf, isSame } from "../../core/plain-data.ts";
import type { Rulebook } from "../../core/rulebook/format.ts";
import { withLastingIds } from "./ids.ts";
import { type SetAside, Slot } from "./slot.ts";
import { type Faults, isTyped, readTypedBook } from "./typed.ts";

export const PARTS = ["hazards", "effects", "fields", "traits", "ailments"] as const;
export type Part = (typeof PARTS)[number];

/** One hazard, effect, field, trait or ailment. Each has a page of the form, and so has the book itself. */
export interface Page {
  part: Part;
  id: string;
  slot: Slot;
}

/** A rulebook as it is being edited. */
export class BookDraft {
  /** The book that the changes were made to. */
  base: Rulebook;
  /** Whether `base` came from the world, and so follows it. */
  isStored: boolean;
  /** Another GM changed something that this one changed too. */
  clashed = false;
  /** The page in view. None is the book's own. */
  shown?: Pick<Page, "part" | "id">;
  /** The ids of the switches that came unasked with new hazards and effects. */
  readonly givenSwitches = new Set<string>();
  /** Called when the data has been replaced under the form. */
  onFinished?: () => void;
  #data: object;
  readonly #shelf: SetAside = new WeakMap();

  constructor(book: Rulebook, isStored: boolean) {
    this.base = book;
    this.isStored = isStored;
    this.#data = copyOf(book);
    this.shown = this.pages()[0];
  }

  get root(): Slot {
    return Slot.of(this.#data, this.#shelf);
  }

  pages(only?: Part): Page[] {
    return (only ? [only] : PARTS).flatMap((part) => {
      const list = this.root.at(part);
      return list
        .children()
        .map((slot) => ({ part, slot, id: Array.isArray(list.value) ? String(slot.at("id").value) : slot.key }));
    });
  }

  get page(): Page | undefined {
    return this.shown && this.pages(this.shown.part).find(({ id }) => id === this.shown?.id);
  }

  pageAt(path: string): Page | undefined {
    return this.pages().find(({ slot }) => `${path}.`.startsWith(`${slot.path}.`));
  }

  read(): { book?: Rulebook; faults: Faults } {
    return readTypedBook(this.#data);
  }

  isEdited(): boolean {
    return !isSame(this.#data, this.base) && !isSame(this.read().book, this.base);
  }

  /** Takes in what another GM has saved, and keeps what was typed here. */
  follow(stored: Rulebook): void {
    if (!this.isStored || isSame(stored, this.base)) return;
    const { merged, clashed } = mergeEdits<object>(this.base, this.#data, copyOf(stored), isTyped);
    this.#data = merged;
    this.base = stored;
    this.clashed ||= clashed;
  }

  /** Turns the draft into the book that is about to be stored, so that typing can go on meanwhile. */
  finish(book: Rulebook, bookIds: string[]): Rulebook {
    const { named, ids } = withLastingIds(book, bookIds);
    this.#data = copyOf(named);
    this.shown &&= { part: this.shown.part, id: ids.get(this.shown.id) ?? this.shown.id };
    this.onFinished?.();
    return named;
  }

  saved(book: Rulebook): void {
    this.base = book;
    this.isStored = true;
    this.clashed = false;
  }
}
