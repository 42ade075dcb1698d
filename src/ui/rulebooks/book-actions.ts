import { holds, isOfType } from "../../core/rulebook/place.ts";
import { merged, statesOf } from "../../core/schedule.ts";
import { asItIsNow, placesUsing, scheduledAt } from "../../foundry/storage/places.ts";
import { type Message, verbatim } from "../../core/message.ts";
import type { Rulebook } from "../../core/rulebook/format.ts";
import { editRulebook, listRulebooks, switchRulebook } from "../../foundry/storage/rulebooks.ts";
import { updateEnvironment } from "../../foundry/actions/places.ts";
import { refusal, say } from "../../foundry/text.ts";
import { textOf, words } from "./controls.ts";
import type { BookDraft, Page } from "./draft.ts";
import { isTemporary } from "./ids.ts";
import { findBook, mayReplace } from "./library.ts";
import { dropUnusedSwitches, ownFieldsOf, usersOf } from "./new-parts.ts";
import { ruleOn } from "./preview.ts";
import { agreesTo, ask, sayPlacesUsing } from "./questions.ts";
import { changesToTurnOff, changesToTurnOn } from "./scene-switch.ts";

export const titleOf = ({ slot }: Page): string => textOf(slot.at("label")).trim() || words("unnamed");

export function followWorldBook(draft: BookDraft): void {
  const stored = findBook(draft.base.id);
  if (stored && !stored.fromModule) draft.follow(stored.book);
}

/** Refuses a draft with a fault, and turns to the page that has it. */
function checked(draft: BookDraft): Rulebook {
  followWorldBook(draft);
  const { book, faults } = draft.read();
  if (book) return book;
  const [[path, cause] = ["", verbatim("")]] = [...faults].sort(
    ([a], [b]) => Number(draft.pageAt(b)?.id === draft.shown?.id) - Number(draft.pageAt(a)?.id === draft.shown?.id),
  );
  draft.shown = draft.pageAt(path);
  throw refusal("HOSTILE.bookForm.notSaved", { cause: say(cause) });
}

/** The fields that some place sets to a value which the edited book can no longer use. */
function fieldsThatStop(before: Rulebook, { id, fields }: Rulebook): Message[] {
  const states = placesUsing(id).flatMap(({ environment }) => statesOf(environment));
  return Object.entries(before.fields).flatMap(([name, field]) => {
    const values = states.map(({ features }) => features?.[id]?.[name]).filter((value) => isOfType(field, value));
    const now = fields[name];
    return now && values.some((value) => !isOfType(now, value)) ? verbatim(field.label) : [];
  });
}

/** Resolves to the book as stored, or to nothing if the GM thinks better of it. */
export async function saveDraft(draft: BookDraft): Promise<Rulebook | undefined> {
  dropUnusedSwitches(draft);
  const typed = checked(draft);
  if (!draft.isStored && !(await mayReplace(typed))) return undefined;
  if (draft.clashed && !(await agreesTo("replace", words("ask.clash", { name: typed.name }), sayPlacesUsing(typed.id))))
    return undefined;
  const orphaned = fieldsThatStop(draft.base, typed);
  if (
    orphaned.length &&
    !(await agreesTo("save", words("ask.fieldsStop", { fields: orphaned }), sayPlacesUsing(typed.id)))
  )
    return undefined;
  // Another GM may have saved while the question was open.
  const book = draft.finish(
    checked(draft),
    listRulebooks().map((listed) => listed.book.id),
  );
  await editRulebook(book);
  draft.saved(book);
  return book;
}

/** False if the GM would rather go on editing. */
export async function saveOrDiscard(draft: BookDraft): Promise<boolean> {
  if (!draft.isEdited()) return true;
  const question = words("ask.unsaved", { name: textOf(draft.root.at("name")) });
  const answer = await ask([question], "save", "discard", "keepEditing");
  return answer === "save" ? !!(await saveDraft(draft)) : answer === "discard";
}

/** Turns the hazard or effect in view on or off for the scene in view. */
export async function switchForScene(draft: BookDraft, on: boolean): Promise<void> {
  const scene = game.scenes.current;
  if (!scene) throw refusal("HOSTILE.problem.notAPlace");
  const isSaved = draft.isStored && !draft.isEdited() && !!findBook(draft.base.id);
  const book = isSaved || !on ? draft.base : await saveDraft(draft);
  const rule = book && ruleOn(book, draft.shown);
  if (!book || !rule) return;
  if (on && !findBook(book.id)?.enabled) await switchRulebook(book.id, true);
  const changes = (on ? changesToTurnOn(book, rule.when, scene) : changesToTurnOff(book, rule.when)) ?? {};
  // A step of a schedule lies over the scene's own fields, and would hide the change.
  if (on && !holds(book, rule.when, asItIsNow(merged(scheduledAt(scene), changes), scene)))
    throw refusal("HOSTILE.bookForm.scene.scheduled", { scene: scene.name });
  if (Object.keys(changes).length) await updateEnvironment(scene, changes);
}

/** Takes the page in view out of the draft, with the switch that came with it. */
export async function deletePart(draft: BookDraft): Promise<void> {
  const asked = draft.page;
  if (!asked) return;
  const name = titleOf(asked);
  const users = usersOf(draft, asked).map((user) => verbatim(titleOf(user)));
  if (users.length) throw refusal("HOSTILE.bookForm.stillUsed", { name, users });
  const places = draft.isStored && !isTemporary(asked.id) ? [sayPlacesUsing(draft.base.id)] : [];
  if (!(await agreesTo("delete", words("ask.deletePart", { name }), ...places))) return;
  // Another GM's change may have moved it meanwhile.
  const { page } = draft;
  if (!page) return;
  for (const { slot } of [...ownFieldsOf(draft, page), page]) slot.set(undefined);
  draft.shown = draft.pages(page.part)[0];
}
