import type { Environment } from "../core/environment.ts";
import { copyOf, isSame } from "../core/plain-data.ts";
import { describeEffectRule, describeHazardRule } from "../core/rulebook/describe.ts";
import { examplePlace } from "../core/rulebook/example-place.ts";
import type { Rulebook } from "../core/rulebook/format.ts";
import { changingPlaces } from "../rulebooks/library/changing-places.ts";
import { COLORS, type EntryData } from "../rulebooks/library/entry.ts";
import { MOUNTAIN_PASS_BY_HEIGHT, PLACES } from "../rulebooks/library/places.ts";
import { daySeconds, firstMidnight } from "./calendar.ts";
import { sayPlace } from "./describe.ts";
import { report } from "./problems.ts";
import { ownPresets } from "./storage/presets.ts";
import { allRulebooks, registry, unusedStarters } from "./storage/rulebooks.ts";
import { say, t } from "./text.ts";
import { BOOK_ENTRIES, BOOKS_OF } from "../rulebooks/library/books.ts";
import { systemClimateRules, worldClimateRules } from "./storage/world-rules.ts";

/** A ready-made place or hazard, in this client's language. */
export interface LibraryEntry extends EntryData {
  id: string;
  name: string;
  /** The name of its book. */
  source: string;
  summary: string;
  /** The parts of its rule that the module does not run. */
  leftToTable?: string;
  /** The numbers that we chose, where its book gives none. */
  ourChoice?: string;
  /** The name of the GM's own preset that it is. */
  preset?: string;
  /** A starter book, which joins the world's rulebooks when the entry is first used. */
  starter?: Rulebook;
}

function described(id: string, key: string, source: string, entry: EntryData): LibraryEntry {
  const optional = (part: string): object => (game.i18n.has(`${key}.${part}`) ? { [part]: t(`${key}.${part}`) } : {});
  const words = { name: t(`${key}.name`), summary: t(`${key}.summary`) };
  return { ...entry, id, source, ...words, ...optional("leftToTable"), ...optional("ourChoice") };
}

function placeEntries(): LibraryEntry[] {
  const groups = { ...PLACES, changing: changingPlaces(t, daySeconds(), firstMidnight()) };
  return Object.entries(groups).flatMap(([group, places]) =>
    Object.entries(places).map(([id, entry]) => {
      const goesByHeight = id === "mountainPass" && ["srd", "d20"].includes(worldClimateRules());
      const place = goesByHeight ? { ...entry, environment: MOUNTAIN_PASS_BY_HEIGHT } : entry;
      return described(id, `HOSTILE.library.places.${id}`, t(`HOSTILE.library.source.${group}`), place);
    }),
  );
}

function publishedEntries(isOfThisGame: boolean): LibraryEntry[] {
  const own = BOOKS_OF[systemClimateRules()];
  const hidden = allRulebooks().map(({ id }) => id);
  return BOOK_ENTRIES.filter(({ book }) => own.includes(book) === isOfThisGame && !hidden.includes(book)).map(
    ({ book, name, entry }) =>
      described(
        `${book}.${name}`,
        `HOSTILE.library.book.${book}.${name}`,
        t(`HOSTILE.library.book.${book}.name`),
        entry,
      ),
  );
}

function presetEntries(): LibraryEntry[] {
  const shared = { source: t("HOSTILE.library.source.own"), icon: "bookmark", color: COLORS.air };
  try {
    return ownPresets().map(({ name, environment }) => {
      return { ...shared, id: `own.${name}`, name, preset: name, summary: sayPlace(environment), environment };
    });
  } catch (error) {
    report(error);
    return [];
  }
}

/** One entry for each different place in which a book of the GM's, or of another module's, does something. */
function bookEntries(book: Rulebook): LibraryEntry[] {
  const rules = [
    ...book.hazards.map((rule) => ({ rule, lines: describeHazardRule(book, rule) })),
    ...book.effects.map((rule) => ({ rule, lines: describeEffectRule(book, rule) })),
  ].filter(({ rule }) => Object.keys(rule.when).length);
  return rules
    .filter(({ rule }, index) => rules.findIndex((other) => isSame(other.rule.when, rule.when)) === index)
    .map(({ rule, lines }) => ({
      id: `${book.id}.${rule.id}`,
      name: rule.label,
      source: book.name,
      summary: lines.slice(1, 2).map(say).join(""),
      environment: examplePlace(book, rule.when),
      icon: "book",
      color: COLORS.space,
    }));
}

/** Everything that a GM can put somewhere: the world's own first, then the table's game's, then the rest. */
export function libraryEntries(): LibraryEntry[] {
  const starters = unusedStarters().flatMap((starter) => bookEntries(starter).map((entry) => ({ ...entry, starter })));
  const worlds = [...presetEntries(), ...registry().rulebooks.flatMap(bookEntries)];
  return [...worlds, ...publishedEntries(true), ...placeEntries(), ...publishedEntries(false), ...starters];
}

export const findEntry = (id: string): LibraryEntry | undefined => libraryEntries().find((entry) => entry.id === id);

export function getLibrary(): {
  id: string;
  name: string;
  source: string;
  summary: string;
  environment: Environment;
}[] {
  return libraryEntries().map(({ id, name, source, summary, environment }) => {
    return { id, name, source, summary, environment: copyOf(environment) };
  });
}
