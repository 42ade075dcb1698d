import { entryOf } from "../plain-data.ts";
import type { BookVersions } from "../rules.ts";
import type { Rulebook } from "./format.ts";

const MOST_REMEMBERED = 200;

/** Every version of every book that this client has seen lately. */
export class BookHistory {
  readonly #versions = new WeakMap<Rulebook, number>();
  readonly #books = new Map<string, Rulebook>();

  /** A checksum of its contents, and so the same on every client. */
  versionOf(book: Rulebook): number {
    let version = this.#versions.get(book);
    if (version === undefined) {
      version = [...JSON.stringify(book)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
      this.#versions.set(book, version);
    }
    return version;
  }

  find(id: string, versions: BookVersions): Rulebook | undefined {
    return this.#books.get(`${id}@${entryOf(versions, id)}`);
  }

  remember(books: readonly Rulebook[]): void {
    for (const book of books) {
      const key = `${book.id}@${this.versionOf(book)}`;
      this.#books.delete(key);
      this.#books.set(key, book);
    }
    for (const key of [...this.#books.keys()].slice(0, -MOST_REMEMBERED)) this.#books.delete(key);
  }

  /**
   * The books for time that was spent under these versions. One that had no part in it keeps only what its ailments do, and
   * one that has gone keeps only what it disabled. Today's version stands in for one that is not known.
   */
  booksAsOf(versions: BookVersions, today: readonly Rulebook[]): Rulebook[] {
    const earlier = (id: string): Rulebook | undefined => this.find(id, versions);
    const silent = (book: Rulebook): Rulebook => ({
      ...book,
      hazards: book.hazards.filter((rule) => rule.while),
      effects: book.effects.filter((rule) => rule.while),
    });
    const gone = Object.keys(versions).filter((id) => !today.some((book) => book.id === id));
    return [
      ...today.map((book) =>
        Object.hasOwn(versions, book.id) ? (earlier(book.id) ?? book) : { ...silent(book), disables: [] },
      ),
      ...gone.flatMap((id) => earlier(id) ?? []).map((book) => ({ ...book, hazards: [], effects: [], ailments: {} })),
    ];
  }
}
