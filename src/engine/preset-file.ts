import * as v from "valibot";
import { type Environment, parseEnvironment } from "../core/environment.ts";
import { InputError, type Message } from "../core/message.ts";
import { withValuesRead } from "../core/typed-environment.ts";
import { FORMAT, openStored } from "./stored.ts";
import { bytesIn, MOST_FILE_BYTES, parseJsonFile, writeJsonFile } from "../core/json-file.ts";
import { booksUsedBy } from "../core/rulebook/features.ts";
import type { Rulebook } from "../core/rulebook/format.ts";
import { checkTogether } from "../core/rulebook/parse.ts";

export interface Preset {
  name: string;
  environment: Environment;
}

/** Each preset and each rulebook in a file has the usual limit. This one only stops a wrong file from being read. */
const MOST_BYTES = 100 * MOST_FILE_BYTES;

const fileSchema = v.object({ format: v.union([v.number(), v.string()]), presets: v.unknown() });
const entrySchema = v.object({
  name: v.pipe(v.string(), v.trim(), v.normalize(), v.regex(/^\P{Cc}{1,100}$/u)),
  environment: v.unknown(),
});

function refuse(key: string, data?: Message["data"]): never {
  throw new InputError("The presets cannot be used", { key, data });
}

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_BYTES) refuse("HOSTILE.console.presets.fileTooLarge");
}

/** `number` says which entry of a file it is, for one that has no name to go by. */
export function parsePreset(entry: unknown, number = 1, parse = parseEnvironment): Preset {
  if (bytesIn(JSON.stringify(entry ?? null)) > MOST_FILE_BYTES) refuse("HOSTILE.console.presets.tooLarge", { number });
  const parsed = v.safeParse(entrySchema, entry);
  if (!parsed.success) refuse("HOSTILE.console.presets.badShape", { number });
  const { name, environment } = parsed.output;
  try {
    return { name, environment: parse(withValuesRead(environment)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refuse("HOSTILE.console.presets.badEntry", { name, cause: error.reason });
  }
}

/** All of a file's presets, or an error that names the first fault. The stored list is read with `parseStoredEnvironment`. */
export function readPresetFile(text: string, parse = parseEnvironment): Preset[] {
  const file = parseJsonFile(text);
  const opened = openStored(
    v.is(fileSchema, file) && { format: Number(file.format), value: file.presets },
    v.array(v.unknown()),
  );
  if (opened.state === "newer") refuse("HOSTILE.console.presets.newer");
  if (opened.state !== "good") refuse("HOSTILE.console.presets.notPresets");
  const presets = opened.value.map((entry, index) => parsePreset(entry, index + 1, parse));
  const names = new Set<string>();
  for (const { name } of presets) {
    if (names.has(name)) refuse("HOSTILE.console.presets.twice", { name });
    names.add(name);
  }
  return presets;
}

/** The rulebooks that a file brings for its presets, each checked by `parse`. */
export function readPresetRulebooks(text: string, parse: (book: unknown) => Rulebook): Rulebook[] {
  const file = v.safeParse(v.object({ rulebooks: v.optional(v.array(v.unknown()), []) }), parseJsonFile(text));
  if (!file.success) refuse("HOSTILE.console.presets.notPresets");
  const books = file.output.rulebooks.map((book, index) => {
    try {
      return parse(book);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse("HOSTILE.console.presets.badRulebook", { number: index + 1, cause: error.reason });
    }
  });
  checkTogether(books);
  return books;
}

/** Of these rulebooks, the file brings those whose fields its presets set. */
export function writePresetFile(presets: Preset[], available: readonly Rulebook[] = []): string {
  const needed = new Set(presets.flatMap(({ environment }) => booksUsedBy(environment)));
  const rulebooks = available.filter(({ id }) => needed.has(id));
  return writeJsonFile({ format: FORMAT, presets, ...(rulebooks.length > 0 && { rulebooks }) }, MOST_BYTES);
}
