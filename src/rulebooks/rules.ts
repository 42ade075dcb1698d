import { Registry } from "../core/registry.ts";
import type { Rulebook } from "../core/rulebook/format.ts";
import { readRulebook } from "../core/rulebook/parse.ts";
import { airBooks } from "./air.ts";
import { under } from "./climate.ts";
import { d20TemperatureBooks } from "./d20/temperature.ts";
import { degreesBook } from "./degrees/index.ts";
import { contactBooks } from "./contact.ts";
import { underHouseRules } from "./house-rules/apply.ts";
import { impactsBook } from "./falling.ts";
import { incrementsBook } from "./increments/index.ts";
import { pf2eBook } from "./pf2e/index.ts";
import { srdBooks } from "./srd/index.ts";
import { bandsBook, returnsBook } from "./sw5e/bands.ts";
import { coldBook, heatBook } from "./sw5e/temperature.ts";
import { breathBook } from "./water/breath.ts";
import { immersionBooks } from "./water/immersion.ts";
import { libraryBooks } from "./library/books.ts";
import { travelBooks } from "./travel/tables.ts";

/** In the order that their hazards are listed. */
const BOOKS = [
  bandsBook,
  incrementsBook,
  degreesBook,
  returnsBook,
  ...airBooks,
  breathBook,
  ...[heatBook, coldBook].map((book) => under(["sw5e"], book)),
  ...srdBooks.map((book) => under(["srd"], book)),
  ...d20TemperatureBooks.map((book) => under(["d20"], book)),
  under(["pf2e"], pf2eBook),
  ...immersionBooks,
  ...contactBooks,
  ...travelBooks,
  impactsBook,
];

/** Our own rulebooks. `rules.with(books)` adds others. The library's labels are language keys here. */
export const rules = new Registry((rulebooks) => underHouseRules(BOOKS, rulebooks), libraryBooks(String));

const hazardIds = [...new Set(BOOKS.flatMap((book) => book.hazardIds))];

const bookIds = [
  ...["sw5e", "bands", "increments", "degrees", "srd", "d20", "pf2e", "water"],
  ...BOOKS.flatMap(({ exemptions }) => exemptions),
  ...hazardIds.map((id) => id.replace(/\..*/, "")),
];

/** A checked, frozen copy of a rulebook or of its file's text. Throws an `InputError` that starts with the path at fault. */
export function parseRulebook(input: unknown): Rulebook {
  return readRulebook(input, { bookIds, hazardIds });
}
