import * as v from "valibot";
import { MOST_FILE_BYTES, writeJsonFile } from "../../core/json-file.ts";
import { withRecord } from "../../app/status.ts";
import { copyOf, isSame } from "../../core/plain-data.ts";
import type { Registry } from "../../core/registry.ts";
import type { Rulebook } from "../../core/rulebook/format.ts";
import { checkTogether } from "../../core/rulebook/parse.ts";
import { upgradeCopy } from "../../rulebooks/house-rules/copy.ts";
import { type Migrations, seal, unseal } from "../../engine/stored.ts";
import { parseRulebook } from "../../rulebooks/rules.ts";
import { listen } from "../hooks/listen.ts";
import { MODULE_ID } from "../module-id.ts";
import { report } from "../problems.ts";
import { caches, runner } from "../runtime.ts";
import { reasonOf, refusal, say, t } from "../text.ts";
import { defineCommand } from "../writer/commands.ts";
import { applyEdit, checkedForGm } from "../writer/edits.ts";
import { inTime } from "../writer/writer.ts";
import { storedFault, usableValue } from "./flags.ts";
import { setSetting, setting } from "./settings.ts";
import { libraryBooks } from "../../rulebooks/library/books.ts";
import { starterRulebooks } from "../../rulebooks/starters/index.ts";

/** Each book is checked by itself, so that one which cannot be read is kept, and stops no other. */
const booksSchema = v.array(v.looseObject({ id: v.string() }));

/** `earlier` holds the versions that time which has yet to be played was spent under. */
const shelfSchema = v.object({
  books: booksSchema,
  switchedOff: v.array(v.string()),
  earlier: v.optional(booksSchema),
});
type Shelf = v.InferOutput<typeof shelfSchema>;

const MIGRATIONS: Migrations = {
  3(older) {
    const shelf = v.parse(shelfSchema, older);
    return { ...shelf, books: shelf.books.map(upgradeCopy) };
  },
};

export interface ListedRulebook {
  book: Rulebook;
  enabled: boolean;
  fromModule: boolean;
}

const shelfName = (): string => t("HOSTILE.rulebook.stored");
const emptyShelf = (): Shelf => ({ books: [], switchedOff: [] });

function parseStored(books: Shelf["books"]): Rulebook[] {
  const parsed = new Map<string, Rulebook>();
  for (const data of books) {
    const text = JSON.stringify(data);
    try {
      parsed.set(text, caches().parsedRulebooks.get(text) ?? parseRulebook(data));
    } catch (error) {
      report(refusal("HOSTILE.rulebook.unreadable", { id: data.id, cause: reasonOf(error) }));
    }
  }
  for (const [text, book] of parsed) caches().parsedRulebooks.set(text, book);
  return [...parsed.values()];
}

/** The world's books and those of other modules. A world's book hides a module's of the same id. */
export function listRulebooks(): ListedRulebook[] {
  const cache = caches();
  const text = setting("rulebooks");
  if (cache.rulebooks?.text === text) return cache.rulebooks.list;
  const shelf = usableValue(unseal(text, shelfSchema, MIGRATIONS), shelfName) ?? emptyShelf();
  const own = parseStored(shelf.books);
  const others = [...cache.moduleRulebooks.values()].filter(({ id }) => !own.some((book) => book.id === id));
  const list = [...own, ...others].map((book) => ({
    book,
    enabled: !shelf.switchedOff.includes(book.id),
    fromModule: others.includes(book),
  }));
  cache.rulebooks = { text, list };
  cache.registry = cache.registry.succeededBy(
    list.flatMap(({ book, enabled }) => (enabled ? book : [])),
    parseStored(shelf.earlier ?? []),
  );
  return list;
}

/** The rules in force now. */
export function registry(): Registry {
  listRulebooks();
  return caches().registry;
}

/** Those that are switched off too. */
export const allRulebooks = (): Rulebook[] => listRulebooks().map(({ book }) => book);

/** The starter books that the world does not have. */
export const unusedStarters = (): Rulebook[] =>
  (caches().starters ??= starterRulebooks(say)).filter(({ id }) => !allRulebooks().some((book) => book.id === id));

/** Copies of the books in force. */
export const getRulebooks = (): Rulebook[] => copyOf([...registry().rulebooks]);

/** A damaged or newer list is never written over. */
async function changeShelf(change: (shelf: Shelf) => Shelf): Promise<void> {
  const opened = unseal(setting("rulebooks"), shelfSchema, MIGRATIONS);
  const fault = storedFault(opened, shelfName);
  if (fault) throw fault;
  const shelf = change(opened.state === "good" ? opened.value : emptyShelf());
  // Time that waits for a person runs under the books of its day, even after a reload.
  const waiting = withRecord(runner(), ({ backlog }) => backlog.length).flatMap(({ record }) => record.backlog);
  const used = waiting.flatMap(({ situation }) => registry().booksAt(situation.rulebooks));
  const earlier = [...new Set(used)].filter((book) => !shelf.books.some((kept) => isSame(kept, book)));
  await inTime(setSetting("rulebooks", seal({ ...shelf, earlier: earlier.length ? earlier : undefined })));
}

function demandListed(id: string): ListedRulebook {
  const listed = listRulebooks().find(({ book }) => book.id === id);
  if (!listed) throw refusal("HOSTILE.rulebook.unknown", { id: String(id) });
  return listed;
}

/** Stores them all or none, each in place of any of the same id. Call it inside a job of the writer's. */
export function writeRulebooks(inputs: unknown[]): Promise<void> {
  return changeShelf((shelf) => {
    const added = inputs.map(parseRulebook);
    checkTogether([...allRulebooks().filter(({ id }) => !added.some((book) => book.id === id)), ...added]);
    const books = new Map([...shelf.books, ...added].map((book) => [book.id, { ...book }]));
    return { ...shelf, books: [...books.values()] };
  });
}

/** Call it inside a job of the writer's. */
export function writeRulebookSwitch(id: string, enabled: boolean): Promise<void> {
  return changeShelf(({ books, switchedOff }) => {
    demandListed(id);
    return { books, switchedOff: [...switchedOff.filter((other) => other !== id), ...(enabled ? [] : [id])] };
  });
}

const addCommand = defineCommand("addRulebooks", v.array(v.unknown()), { run: writeRulebooks });

export async function addRulebooks(inputs: unknown[]): Promise<void> {
  await addCommand.send(checkedForGm(() => inputs.map(parseRulebook)));
}

export const addRulebook = (input: unknown): Promise<void> => addRulebooks([input]);

const worldBook = (id: string): Rulebook | undefined =>
  listRulebooks().find(({ book, fromModule }) => book.id === id && !fromModule)?.book;

const editCommand = defineCommand("editRulebook", v.object({ before: v.optional(v.unknown()), after: v.unknown() }), {
  run({ before, after }) {
    const { id, name } = parseRulebook(after);
    return writeRulebooks([applyEdit({ before, after }, worldBook(id), name)]);
  },
});

/** Stores how this book differs from the one that this client has, and keeps what another GM has just changed in it. */
export function editRulebook(book: Rulebook): Promise<void> {
  return editCommand.send({ before: worldBook(book.id), after: book });
}

const removeCommand = defineCommand("removeRulebook", v.string(), {
  run: (id) =>
    changeShelf(({ books, switchedOff }) => {
      const kept = books.filter((book) => book.id !== id);
      if (kept.length === books.length)
        throw refusal("HOSTILE.rulebook.fromModule", { name: demandListed(id).book.name });
      return { books: kept, switchedOff: switchedOff.filter((other) => other !== id) };
    }),
});

export const removeRulebook = (id: string): Promise<void> => removeCommand.send(String(id));

const switchCommand = defineCommand("switchRulebook", v.object({ id: v.string(), enabled: v.boolean() }), {
  run: ({ id, enabled }) => writeRulebookSwitch(id, enabled),
});

/** A book that is switched off does nothing, as if it had been removed, but its fields can still be set. */
export const switchRulebook = (id: string, enabled: boolean): Promise<void> => switchCommand.send({ id, enabled });

export function exportRulebook(id: string): void {
  foundry.utils.saveDataToFile(writeJsonFile(demandListed(id).book), "application/json", `${MODULE_ID}-${id}.json`);
}

/** The checked book in a file. It is not stored. */
export async function readRulebookFile(file: File): Promise<Rulebook> {
  if (file.size > MOST_FILE_BYTES) throw refusal("HOSTILE.rulebook.problem.tooLarge");
  return parseRulebook(await foundry.utils.readTextFromFile(file));
}

/** One module's bad book must not stop its other books, or another module's, so it is reported and not thrown. */
function register(input: unknown): void {
  try {
    const book = parseRulebook(input);
    checkTogether([...allRulebooks().filter(({ id }) => id !== book.id), book]);
    caches().moduleRulebooks.set(book.id, book);
    caches().rulebooks = undefined;
    if (game.ready) Hooks.callAll("hostile-worlds.internal.settingChanged", "rulebooks");
  } catch (error) {
    const tell = (): void => report(refusal("HOSTILE.rulebook.notRegistered", { cause: reasonOf(error) }));
    if (game.ready) tell();
    else listen("ready", tell);
  }
}

/** By `setup`, every module has had its `init`, and the language has loaded. */
export function installRulebooks(): void {
  listen("setup", () => {
    const library = libraryBooks((key) => game.i18n.localize(key));
    Object.assign(caches(), { registry: caches().registry.with([], library), rulebooks: undefined });
    Hooks.callAll("hostile-worlds.registerRulebooks", register);
  });
}
