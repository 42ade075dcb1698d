import type { Environment } from "../../core/environment.ts";
import type { Rulebook } from "../../core/rulebook/format.ts";
import type { ClimateRules } from "../../core/vocabulary.ts";
import { d20 } from "./d20.ts";
import type { EntryData } from "./entry.ts";
import { pf2e } from "./pf2e.ts";
import { bookOf, entriesOf } from "./pieces.ts";
import { srd } from "./srd.ts";
import { srd51 } from "./srd51.ts";
import { starfinder } from "./starfinder.ts";

const BOOKS = { srd, srd51, d20, pf2e, starfinder };

/** The books that belong to each game. */
export const BOOKS_OF: Record<ClimateRules, string[]> = {
  sw5e: ["srd", "srd51"],
  srd: ["srd", "srd51"],
  d20: ["d20", "starfinder"],
  pf2e: ["pf2e"],
};

/** `say` gives the text for a language key. */
export const libraryBooks = (say: (key: string) => string): Rulebook[] =>
  Object.entries(BOOKS).map(([id, write]) => bookOf(id, write, say));

export const BOOK_ENTRIES = Object.entries(BOOKS).flatMap(([book, write]) =>
  entriesOf(book, write).map(([name, entry]) => ({ book, name, entry })),
);

const FREEZING_F = 32;
const BITTER_F = -25;

/** The one of Foundry's weather effects that looks like this place, if any does. */
export function weatherOf({
  features,
  temperatureF = Infinity,
  atmosphere,
  immersion = "none",
}: Environment): EntryData["weather"] {
  const isOn = (value: unknown): boolean => !!value && value !== "none";
  const found = BOOK_ENTRIES.find(({ book, name, entry }) => entry.weather && isOn(features?.[book]?.[name]));
  if (found || atmosphere === "vacuum" || immersion === "submerged") return found?.entry.weather;
  if (temperatureF <= FREEZING_F) return temperatureF < BITTER_F ? "blizzard" : "snow";
  return atmosphere === "toxic" ? "fog" : undefined;
}
