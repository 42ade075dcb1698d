import { listOf } from "../../core/plain-data.ts";
import { readNumber } from "../../core/typed-input.ts";
import { DAY_SECONDS, HAZARD_KINDS } from "../../core/vocabulary.ts";
import {
  button,
  choose,
  fold,
  type FormRow,
  labelled,
  noneOr,
  type Option,
  remove,
  ROLLED_TIME,
  row,
  section,
  select,
  text,
  type TextBox,
  textOf,
  wordedOptions,
  words,
} from "./controls.ts";
import { partOptions } from "./adjust-rows.ts";
import type { BookDraft, Page, Part } from "./draft.ts";
import { isTemporary, temporaryId } from "./ids.ts";
import { rulesOf, testsOf } from "./new-parts.ts";
import { effectRows } from "./effect-rows.ts";
import { effectPage, hazardPage, nameBox } from "./rule-pages.ts";
import type { Slot } from "./slot.ts";
import { Typed } from "./typed.ts";
import { ownTestable } from "./when-rows.ts";

function freshField(type: string): object {
  if (type === "switch") return { type, default: false };
  if (type === "dice") return { type, default: "1d6" };
  if (type === "number") return { type, min: 0, max: 10, default: 0 };
  const [none, some] = [temporaryId(), temporaryId()];
  return { type, choices: { [none]: words("none"), [some]: words("new.choice") }, default: none };
}

/** The tests of a field change their kind with it. */
function changeType(draft: BookDraft, { id, slot }: Page, type: string): void {
  const [before, label] = [textOf(slot.at("type")), slot.at("label").value];
  slot.swap(before, type, freshField(type));
  slot.at("label").set(label);
  for (const test of rulesOf(draft).flatMap((rule) => testsOf(rule.slot, id)))
    test.swap(before, type, ownTestable(slot).fresh);
}

function choiceRows(field: Slot): FormRow[] {
  const choices = field.at("choices");
  const add = button(choices, "addChoice", () => {
    const added = choices.at(temporaryId());
    added.set(new Typed("", { example: words("new.choice") }));
    return added.path;
  });
  const rows = choices.children().map((choice) => ({
    controls: [
      labelled("choice", text(choice, { example: words("new.choice") })),
      ...(choice.key === field.at("default").value ? [] : [remove(choice, add.name)]),
    ],
  }));
  return [
    row("default", select(field.at("default"), ownTestable(field).choices)),
    section("choices", [...rows, { controls: [add] }], choices.path),
  ];
}

function fieldPage(draft: BookDraft, page: Page): FormRow[] {
  const field = page.slot;
  const type = textOf(field.at("type"));
  const types = wordedOptions("type", ["switch", "choice", "number", "dice"]);
  const usual = field.at("default");
  const states = wordedOptions("default", ["false", "true"]);
  const rows: Record<string, () => FormRow[]> = {
    switch: () => [
      row(
        "default",
        choose(usual.path, textOf(usual), states, (value) => usual.set(value === "true")),
      ),
    ],
    choice: () => choiceRows(field),
    dice: () => [row("default", text(usual, { example: "2d6" }))],
    number: () => [
      row("default", text(usual, { read: readNumber, placeholder: "0" })),
      row("min", text(field.at("min"), { read: readNumber, placeholder: words("example.noLimit") })),
      row("max", text(field.at("max"), { read: readNumber, placeholder: words("example.noLimit") })),
      row("unit", text(field.at("unit"), { placeholder: words("example.unit") })),
    ],
  };
  return [
    { ...row("name", nameBox(field.at("label"))), hint: words("hint.fields") },
    row(
      "type",
      choose(field.at("type").path, type, types, (other) => changeType(draft, page, other)),
    ),
    ...(rows[type]?.() ?? []),
    row(
      "with",
      select(
        field.at("with"),
        noneOr(
          "always",
          partOptions(draft.root.at("fields")).filter(({ value }) => value !== page.id),
        ),
      ),
    ),
  ];
}

function traitPage(_draft: BookDraft, { slot }: Page): FormRow[] {
  const matches = slot.at("matches");
  const box = { example: words("example.match"), placeholder: words("example.match") };
  const add = button(matches, "addMatch", () => matches.append(new Typed("", box)).path);
  const rows = matches
    .children()
    .map((match) => ({ controls: [labelled("match", text(match, box)), remove(match, add.name)] }));
  return [
    { ...row("name", nameBox(slot.at("label"))), hint: words("hint.traits") },
    section("matches", [...rows, { controls: [add] }], matches.path),
  ];
}

function ailmentPage(draft: BookDraft, { slot }: Page): FormRow[] {
  const recovery = slot.at("recovery");
  const how = recovery.value === "never" ? "never" : recovery.value ? "time" : "atOnce";
  const which = choose(`${recovery.path}:how`, how, wordedOptions("recovery", ["time", "atOnce", "never"]), (other) =>
    recovery.swap(how, other, { time: DAY_SECONDS, never: "never" }[other]),
  );
  const time = how === "time" ? [labelled("recoveryTime", text(recovery, { ...ROLLED_TIME, example: "1 day" }))] : [];
  return [
    { ...row("name", nameBox(slot.at("label"))), hint: words("hint.ailments") },
    section("changes", effectRows(draft, slot)),
    row("recovery", which, ...time),
    row("maxLevel", text(slot.at("maxLevel"), { placeholder: "1" })),
    fold("perLevel", !!slot.at("perLevel").value, effectRows(draft, slot.at("perLevel"))),
  ];
}

/** `hazards` are those of other books, which this one may turn off. */
function bookPage(draft: BookDraft, hazards: Option[]): FormRow[] {
  const { root, base, isStored } = draft;
  const disables = root.at("disables");
  const unused = hazards.find(({ value }) => !listOf(disables.value).includes(value));
  const add = button(disables, "addDisabled", () => unused && disables.append(unused.value).path);
  const rows = disables
    .children()
    .map((id) => ({ controls: [labelled("disabled", select(id, hazards)), remove(id, add.name)] }));
  const kinds = noneOr("none", wordedOptions("kind", HAZARD_KINDS));
  const idBox: TextBox = { write: (id) => (isTemporary(id) ? "" : String(id)), placeholder: words("example.id") };
  const id = text(root.at("id"), idBox);
  const idRow = row("id", { ...id, act: (typed) => (typed.trim() ? id.act(typed) : root.at("id").set(temporaryId())) });
  return [
    row("bookName", nameBox(root.at("name"))),
    section("disables", [...rows, { controls: [add] }], disables.path),
    fold("more", !!root.at("kind").value, [
      row("kind", select(root.at("kind"), kinds)),
      isStored ? { hint: words("hint.savedId", { id: base.id }) } : idRow,
    ]),
  ];
}

const PAGES: Record<Part, (draft: BookDraft, page: Page) => FormRow[]> = {
  hazards: hazardPage,
  effects: effectPage,
  fields: fieldPage,
  traits: traitPage,
  ailments: ailmentPage,
};

/** The rows of the page in view. */
export function rowsOf(draft: BookDraft, otherHazards: () => Option[]): FormRow[] {
  const { page } = draft;
  return page ? PAGES[page.part](draft, page) : bookPage(draft, otherHazards());
}
