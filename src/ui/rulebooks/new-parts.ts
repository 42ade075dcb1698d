import { emptyRulebook } from "../../core/rulebook/format.ts";
import { DAY_SECONDS, MINUTE_SECONDS } from "../../core/vocabulary.ts";
import { textOf, words } from "./controls.ts";
import { BookDraft, type Page, type Part } from "./draft.ts";
import { temporaryId } from "./ids.ts";
import type { Slot } from "./slot.ts";
import { isTyped } from "./typed.ts";

const STARTS_AS: Record<Part, () => object> = {
  hazards: () => ({
    every: 10 * MINUTE_SECONDS,
    save: { roll: "con", dc: 12 },
    onFail: [{ damage: "1d6", type: "poison" }],
  }),
  effects: () => ({ speed: 0.5 }),
  fields: () => ({ type: "switch", default: false }),
  traits: () => ({ matches: [] }),
  ailments: () => ({ condition: "poisoned", recovery: DAY_SECONDS }),
};

export const firstControlOf = ({ slot }: Page): string => slot.at("label").path;

/** Adds a part that works as it stands, and turns to its page. A hazard or effect comes with a switch of its own. */
export function addPart(draft: BookDraft, part: Part): Page {
  const { root } = draft;
  const labels = draft.pages().map(({ slot }) => textOf(slot.at("label")));
  const stem = words(`new.${part}`);
  let label = stem;
  for (let count = 2; labels.includes(label); count++) label = `${stem} ${count}`;
  const id = temporaryId();
  let slot = root.at(part).at(id);
  if (part === "hazards" || part === "effects") {
    const field = temporaryId();
    draft.givenSwitches.add(field);
    root
      .at("fields")
      .at(field)
      .set({ label, ...STARTS_AS.fields() });
    slot = root.at(part).append({ id, label, when: { [field]: true }, ...STARTS_AS[part]() });
  } else slot.set({ label, ...STARTS_AS[part]() });
  return (draft.shown = { part, id, slot } as Page);
}

export function draftWithNewHazard(): BookDraft {
  const draft = new BookDraft(emptyRulebook(temporaryId(), words("new.hazards")), false);
  addPart(draft, "hazards");
  // Until something is typed, there is nothing to lose.
  draft.base = draft.read().book ?? draft.base;
  return draft;
}

const slotsUnder = (slot: Slot): Slot[] =>
  typeof slot.value === "object" && !isTyped(slot.value)
    ? slot.children().flatMap((each) => [each, ...slotsUnder(each)])
    : [];

const withKey = (rule: Slot, keys: string[]): Slot[] => slotsUnder(rule).filter(({ key }) => keys.includes(key));

/** Every test of one of the book's fields in a hazard or effect. */
export function testsOf(rule: Slot, field: string): Slot[] {
  return withKey(rule, ["when", "place"])
    .map((when) => when.at(field))
    .filter(({ value }) => value !== undefined);
}

/** The keys under which a rule names each of the book's parts. */
const NAMED_UNDER: Partial<Record<Part, string[]>> = {
  fields: ["when", "place", "field"],
  traits: ["trait"],
  ailments: ["ailment", "cure", "while"],
};

export const rulesOf = (draft: BookDraft): Page[] => [...draft.pages("hazards"), ...draft.pages("effects")];

/** The hazards and effects that name this field, trait or ailment. */
export function usersOf(draft: BookDraft, { part, id }: Pick<Page, "part" | "id">): Page[] {
  const names = (slot: Slot): boolean =>
    slot.at(id).value !== undefined || slot.entries().some(({ value }) => value === id);
  return rulesOf(draft).filter(({ slot }) => withKey(slot, NAMED_UNDER[part] ?? []).some(names));
}

/** Adds a copy of the hazard or effect in view, and turns to it. */
export function duplicateRule(draft: BookDraft, { part, slot }: Page): Page {
  const copy = (value: unknown): unknown => {
    if (typeof value !== "object" || !value || isTyped(value)) return value;
    return Array.isArray(value)
      ? value.map(copy)
      : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copy(each)]));
  };
  const [id, label] = [temporaryId(), words("copyOf", { name: textOf(slot.at("label")) })];
  const added = draft.root.at(part).append({ ...(copy(slot.value) as object), id, label });
  added.at("replaces").set(undefined);
  return (draft.shown = { part, id, slot: added } as Page);
}

/** The fields that came with this hazard or effect: it alone tests them, and they have its name. */
export function ownFieldsOf(draft: BookDraft, { slot }: Page): Page[] {
  return draft
    .pages("fields")
    .filter((field) => textOf(field.slot.at("label")) === textOf(slot.at("label")) && testsOf(slot, field.id).length)
    .filter((field) => usersOf(draft, field).length === 1);
}

/** A switch that came with a hazard, which now tests something else, would do nothing in the editor. */
export function dropUnusedSwitches(draft: BookDraft): void {
  for (const field of draft.pages("fields")) {
    const isAsGiven = draft.givenSwitches.has(field.id) && field.slot.at("type").value === "switch";
    if (isAsGiven && !usersOf(draft, field).length) field.slot.set(undefined);
  }
}
