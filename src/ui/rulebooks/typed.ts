import { InputError, type Message } from "../../core/message.ts";
import type { Rulebook } from "../../core/rulebook/format.ts";
import { parseRulebook } from "../../rulebooks/rules.ts";

export interface TextFormat {
  /** Left out, `parseRulebook` reads the text. */
  read?: (text: string) => unknown;
  /** A good value. A box that has one may not be blank, and it stands in for a bad one while the rest is checked. */
  example?: string;
}

/** What is in a text box. It stays in the book's data as typed, however wrong, until the book is saved. */
export class Typed {
  readonly text: string;
  readonly reading: TextFormat;

  constructor(text: string, reading: TextFormat) {
    this.text = text;
    this.reading = reading;
  }
}

export const isTyped = (value: unknown): value is Typed => value instanceof Typed;

/** The cause of each fault, by its path. A fault of the whole book has the path "". */
export type Faults = Map<string, Message>;

function valueOf({ text, reading: { read, example } }: Typed, path: string, faults: Faults): unknown {
  if (faults.has(path)) return example;
  if (!text.trim()) {
    if (example) faults.set(path, { key: "HOSTILE.bookForm.fault.blank", data: { example } });
    return example;
  }
  try {
    return read ? read(text) : text;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    faults.set(path, error.reason);
    return example;
  }
}

function withTextsRead(data: unknown, path: string, faults: Faults): unknown {
  if (data instanceof Typed) return valueOf(data, path, faults);
  if (typeof data !== "object" || !data) return data;
  const entries = Object.entries(data)
    .map(([key, value]) => [key, withTextsRead(value, path ? `${path}.${key}` : key, faults)] as const)
    .filter(([, value]) => value !== undefined);
  return Array.isArray(data) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

const NOT_ON_OFFER = ["choice", "undeclared"].map((problem) => `HOSTILE.rulebook.problem.${problem}`);

/** A list offers only good values, so a bad one is blank or was deleted. Its id would mean nothing to the GM. */
function inFormWords(cause: Message): Message {
  return NOT_ON_OFFER.includes(cause.key) || cause.data?.value === ""
    ? { key: "HOSTILE.bookForm.fault.chooseAgain" }
    : cause;
}

/** The book, unless it has faults. `parseRulebook` stops at the first, so it is asked again with each one stood in for. */
export function readTypedBook(data: object): { book?: Rulebook; faults: Faults } {
  const faults: Faults = new Map();
  for (;;) {
    try {
      const book = parseRulebook(withTextsRead(data, "", faults));
      return faults.size ? { faults } : { book, faults };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { at = "", cause = error.reason } = error.reason.data ?? {};
      // A stand-in may clash with its neighbours, which is no fault of the GM's.
      if ([...faults.keys()].some((path) => `${path}.`.startsWith(`${at}.`))) return { faults };
      faults.set(String(at), inFormWords(cause as Message));
    }
  }
}
