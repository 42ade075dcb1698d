import { verbatim } from "../../core/message.ts";
import { hazardName } from "../../core/names.ts";
import { describeHazardRule } from "../../core/rulebook/describe.ts";
import type { HazardRule, Rulebook } from "../../core/rulebook/format.ts";
import { withRecord } from "../../app/status.ts";
import { nameList } from "../../foundry/chat/name-list.ts";
import { runner } from "../../foundry/runtime.ts";
import { ruleOptions } from "../../foundry/ports.ts";
import { notify } from "../../foundry/problems.ts";
import {
  addRulebook,
  listRulebooks,
  readRulebookFile,
  removeRulebook,
  switchRulebook,
} from "../../foundry/storage/rulebooks.ts";
import type { ListedRulebook } from "../../foundry/storage/rulebooks.ts";
import { placesUsing } from "../../foundry/storage/places.ts";
import { refusal, say, sayValue } from "../../foundry/text.ts";
import { worldClimateRules } from "../../foundry/storage/world-rules.ts";
import { copyableHazards, copyHazard } from "../../rulebooks/house-rules/copy.ts";
import { starterRulebooks } from "../../rulebooks/starters/index.ts";
import { type Option, words } from "./controls.ts";
import { BookDraft } from "./draft.ts";
import { agreesTo, sayPlacesUsing } from "./questions.ts";

export const findBook = (id: string): ListedRulebook | undefined => listRulebooks().find(({ book }) => book.id === id);

function listed(id: string): ListedRulebook {
  const found = findBook(id);
  if (!found) throw refusal("HOSTILE.bookForm.gone");
  return found;
}

/** When a hazard strikes and what it does, without where. */
export const sayHazard = (book: Rulebook, rule: HazardRule): string =>
  describeHazardRule(book, rule).slice(1, 2).map(say).join("");

function contentsOf(book: Rulebook): string {
  const { hazards, effects, disables } = book;
  if (hazards.length === 1 && hazards[0] && !effects.length) return sayHazard(book, hazards[0]);
  const names = [...hazards, ...effects].map(({ label }) => verbatim(label));
  const shown = names.length > 5 ? [...names.slice(0, 4), verbatim(words("more", { count: names.length - 4 }))] : names;
  if (shown.length) return sayValue(shown);
  return disables.length ? words("onlyDisables", { count: disables.length }) : words("empty");
}

/** The hazard that the list shows: the one that was chosen, if this world's rules have it, and else the first. */
function shownHazard(chosen: string): string {
  const ids = copyableHazards(worldClimateRules()).map(({ id }) => id);
  return ids.includes(chosen) ? chosen : (ids[0] ?? "");
}

export function libraryView(copied: string): object {
  const books = listRulebooks();
  const copyable = copyableHazards(worldClimateRules());
  return {
    books: books.map(({ book, enabled, fromModule }) => ({
      id: book.id,
      name: book.name,
      contents: contentsOf(book),
      places: placesUsing(book.id).length ? sayPlacesUsing(book.id) : undefined,
      enabled,
      fromModule,
    })),
    starters: starterRulebooks(say)
      .filter(({ id }) => !books.some(({ book }) => book.id === id))
      .map((book) => ({ id: book.id, name: book.name, contents: contentsOf(book) })),
    copyable: copyable.map(({ id, name }) => ({ id, name: say(name), selected: id === shownHazard(copied) })),
  };
}

/** The hazards that a book could turn off: ours, and those of the other books. */
export function hazardsBesides(id: string): Option[] {
  const ours = [
    ...copyableHazards(worldClimateRules()).map((hazard) => hazard.id),
    "water.breath",
    "water.deep",
    "fall",
  ];
  const added = listRulebooks().flatMap(({ book }) =>
    book.id === id
      ? []
      : book.hazards.map((rule) => ({ value: `${book.id}.${rule.id}`, label: `${book.name}: ${rule.label}` })),
  );
  return [...ours.map((value) => ({ value, label: say(hazardName(value)) })), ...added];
}

export const starter = (id: string): Rulebook | undefined => starterRulebooks(say).find((book) => book.id === id);

/** A copy of another module's book keeps its id, and so runs in its place. */
export function draftOf(id: string): BookDraft {
  const { book, fromModule } = listed(id);
  return new BookDraft(book, !fromModule);
}

/** A second copy would run beside the first, so a house rule that the world has already is opened instead. */
export function houseRuleFor(hazard: string): BookDraft {
  const copy = copyHazard(shownHazard(hazard), say, ruleOptions(), worldClimateRules());
  return findBook(copy.id) ? draftOf(copy.id) : new BookDraft(copy, false);
}

/** False if the world has a book with this id, and the GM would rather keep it. */
export async function mayReplace({ id, name }: Rulebook): Promise<boolean> {
  const old = findBook(id)?.book;
  return !old || agreesTo("replace", words("ask.replace", { old: old.name, name }), sayPlacesUsing(id));
}

export async function addBook(book: Rulebook | undefined): Promise<void> {
  if (!book || !(await mayReplace(book))) return;
  await addRulebook(book);
  notify("info", words(findBook(book.id)?.enabled ? "added" : "addedOff", { name: book.name }));
}

/** Switching a book off ends its ailments, so the GM is asked if anyone has one. */
export async function switchBook(id: string, isOn: boolean): Promise<void> {
  const ailing = withRecord(runner(), ({ afflictions }) =>
    afflictions.some((ailment) => ailment.id.startsWith(`${id}.`)),
  );
  const names = nameList(ailing.map(({ creature }) => creature.name));
  if (
    isOn ||
    !names.length ||
    (await agreesTo("switchOff", words("ask.switchOff", { name: listed(id).book.name, names })))
  )
    await switchRulebook(id, isOn);
}

export async function importBook(file: File): Promise<void> {
  await addBook(await readRulebookFile(file));
}

export async function deleteBook(id: string): Promise<void> {
  const { name } = listed(id).book;
  if (await agreesTo("delete", words("ask.delete", { name }), sayPlacesUsing(id), words("ask.deleteEffects")))
    await removeRulebook(id);
}
