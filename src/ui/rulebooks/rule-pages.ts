import { hasTrigger, isTimed } from "../../core/hazard.ts";
import { RESULTS, TRIGGERS } from "../../core/rulebook/format.ts";
import { isObject } from "../../core/rulebook/readers.ts";
import { ABILITIES, MINUTE_SECONDS } from "../../core/vocabulary.ts";
import { t } from "../../foundry/text.ts";
import { ailmentTest, exceptions, partOptions } from "./adjust-rows.ts";
import {
  anyOf,
  button,
  choose,
  type Control,
  fold,
  type FormRow,
  labelled,
  noneOr,
  remove,
  ROLLED_TIME,
  row,
  section,
  text,
  textOf,
  tickRow,
  TIME,
  wordedOptions,
  words,
} from "./controls.ts";
import type { BookDraft, Page } from "./draft.ts";
import { effectRows, rollOptions } from "./effect-rows.ts";
import { ownFieldsOf, rulesOf } from "./new-parts.ts";
import { outcomeRows } from "./outcome-rows.ts";
import { textOrField } from "./param-controls.ts";
import type { Slot } from "./slot.ts";
import { whenRows } from "./when-rows.ts";

const holdsAny = (...slots: Slot[]): boolean =>
  slots.some(({ value }) => (Array.isArray(value) ? value.length > 0 : !!value));

export const nameBox = (slot: Slot): Control => text(slot, { example: words("example.name") });

/** A hazard's own switch, and a book that is named after it, are renamed with it. */
function nameRow(draft: BookDraft, page: Page): FormRow {
  const label = page.slot.at("label");
  const bookName = draft.root.at("name");
  const namesBook = rulesOf(draft).length === 1 && textOf(bookName) === textOf(label);
  const followers = [...ownFieldsOf(draft, page).map(({ slot }) => slot.at("label")), ...(namesBook ? [bookName] : [])];
  const boxes = [label, ...followers].map(nameBox);
  return row("name", { ...nameBox(label), act: (typed) => boxes.forEach((box) => box.act(typed)) });
}

/** The place that it needs, or the ailment that it follows. */
function whereSection(book: Slot, rule: Slot): FormRow {
  const [when, ailing] = [rule.at("when"), rule.at("while")];
  const [ailment] = partOptions(book.at("ailments"));
  const follow = button(ailing, "addWhile", () => {
    ailing.set(ailment?.value);
    when.set({});
  });
  const rows = whenRows(book, when, !!ailing.value);
  if (ailing.value)
    rows.unshift(row("while", ...ailmentTest(book, ailing, words("label.while")), remove(ailing, follow.name)));
  else if (ailment) rows.at(-1)?.controls?.push(follow);
  return section("when", rows, when.path);
}

const triggersOf = (rule: Slot): { trigger?: string | string[] } => ({ trigger: rule.at("trigger").value as string });

/** Keeps only the timing that the triggers can use. What is dropped comes back if they are changed back. */
function fitTiming(rule: Slot, before: string): void {
  const triggers = triggersOf(rule);
  const after = String(triggers.trigger ?? "period");
  const period = rule.at("every").value ?? 10 * MINUTE_SECONDS;
  rule.at("every").swap(before, after, hasTrigger(triggers, "period") ? period : undefined);
  rule.at("everyFeet").swap(before, after);
}

function timingRow(rule: Slot): FormRow {
  const slot = rule.at("trigger");
  const before = String(slot.value ?? "period");
  const offered = wordedOptions("trigger", TRIGGERS);
  const lists = slot.value
    ? anyOf(slot, offered, words("label.trigger"))
    : [choose(slot.path, before, offered, (id) => slot.set(id))];
  const controls = lists
    .filter(({ kind }) => kind === "select" || before !== "move")
    .map((control) => ({ ...control, act: (value: string) => [control.act(value), fitTiming(rule, before)][0] }));
  if (hasTrigger(triggersOf(rule), "period"))
    controls.push(
      labelled(
        "every",
        text(rule.at("every"), {
          ...TIME,
          example: "10 minutes",
        }),
      ),
    );
  if (before === "move") controls.push(labelled("everyFeet", text(rule.at("everyFeet"), { placeholder: "5" })));
  return { ...row("trigger", ...controls), hint: words(`hint.trigger_${before.includes(",") ? "several" : before}`) };
}

function saveRow(book: Slot, rule: Slot): FormRow {
  const save = rule.at("save");
  const roll = save.at("roll");
  const chosen = textOf(roll);
  const which = choose(roll.path, chosen, [...rollOptions(), { value: "", label: words("noSave") }], (other) => {
    if (!chosen || !other) {
      const [from, to] = other ? ["without", "with"] : ["with", "without"];
      save.swap(from, to, other ? { dc: 12 } : undefined);
      for (const result of RESULTS.slice(1)) rule.at(result).swap(from, to);
    }
    if (other) roll.set(other);
  });
  if (!chosen) return row("save", which);
  const [first = which, ...others] = anyOf(roll, rollOptions(), words("label.save"));
  const dc = textOrField(book, save.at("dc"), { example: "12" }, ["number"]).map((control) => ({
    ...(control.label ? control : labelled("dc", control)),
    showsLabel: control.kind === "text",
  }));
  return row("save", roll.entries().length > 1 || Array.isArray(roll.value) ? first : which, ...others, ...dc);
}

/** A time, or one that goes by a score or its modifier. */
function onsetRow(onset: Slot): FormRow {
  const bases = ["score", "modifier"].flatMap((key) =>
    ABILITIES.map((id) => ({
      value: `${key} ${id}`,
      label: words(`onset.${key}`, { ability: t(`HOSTILE.ability.${id}`) }),
    })),
  );
  const key = isObject(onset.value) && ["score", "modifier"].find((each) => onset.at(each).value);
  const chosen = key ? `${key} ${textOf(onset.at(key))}` : "";
  const basis = choose(`${onset.path}:basis`, chosen, noneOr("onset.fixed", bases), (other) => {
    const [by = "", ability] = other.split(" ");
    onset.swap(chosen, other, other ? { [by]: ability, times: MINUTE_SECONDS } : undefined);
  });
  const parts = ["times", "plus", "atLeast"].map((part) => ({
    ...labelled(part, text(onset.at(part), TIME)),
    showsLabel: true,
  }));
  const time = text(onset, { ...ROLLED_TIME, placeholder: words("example.onset") });
  return row("onset", ...(key ? [labelled("onsetBasis", basis), ...parts] : [time, labelled("onsetBasis", basis)]));
}

export function hazardPage(draft: BookDraft, page: Page): FormRow[] {
  const { root } = draft;
  const rule = page.slot;
  const save = rule.at("save");
  const hasSave = save.value !== undefined;
  const result = (key: string, title = key): FormRow =>
    section(title, outcomeRows(draft, rule.at(key)), rule.at(key).path);
  const withSave = (key: string): FormRow[] => (hasSave || holdsAny(rule.at(key)) ? [result(key)] : []);
  const criticals = [...withSave("onCriticalFail"), ...withSave("onCriticalPass")];
  const margin = row("criticalMargin", text(save.at("criticalMargin"), { placeholder: words("example.margin") }));
  const inCombat = isTimed(triggersOf(rule)) && !hasTrigger(triggersOf(rule), "period");
  const rare = [rule.at("onset"), save.at("dcStep"), save.at("survivalHelps"), rule.at("ignoresShelter")];
  return [
    { ...nameRow(draft, page), ...(!!rule.at("replaces").value && { hint: words("hint.replaces") }) },
    whereSection(root, rule),
    timingRow(rule),
    saveRow(root, rule),
    result("onFail", hasSave ? "onFail" : "always"),
    ...withSave("onPass").map((rows) => ({ ...rows, look: "fold" as const, open: holdsAny(rule.at("onPass")) })),
    exceptions(root, rule),
    fold("more", holdsAny(...rare) || (inCombat && holdsAny(rule.at("every"))), [
      onsetRow(rule.at("onset")),
      ...(inCombat
        ? [row("combatPeriod", text(rule.at("every"), { ...TIME, placeholder: words("example.round") }))]
        : []),
      ...(hasSave
        ? [
            row("dcStep", text(save.at("dcStep"), { placeholder: "0" })),
            tickRow(save.at("survivalHelps"), "survivalHelps"),
          ]
        : []),
      tickRow(rule.at("ignoresShelter"), "ignoresShelter"),
    ]),
    ...(criticals.length
      ? [fold("criticals", holdsAny(rule.at("onCriticalFail"), rule.at("onCriticalPass")), [margin, ...criticals])]
      : []),
  ];
}

export function effectPage(draft: BookDraft, page: Page): FormRow[] {
  const rule = page.slot;
  return [
    { ...nameRow(draft, page), hint: words("hint.effects") },
    whereSection(draft.root, rule),
    section("changes", effectRows(draft, rule)),
    exceptions(draft.root, rule),
    fold("more", holdsAny(rule.at("ignoresShelter")), [tickRow(rule.at("ignoresShelter"), "ignoresShelter")]),
  ];
}
