import { diceRange, isFormula } from "../../core/dice.ts";
import type { Shape } from "../../core/rulebook/params.ts";
import { isObject } from "../../core/rulebook/readers.ts";
import { readNumber } from "../../core/typed-input.ts";
import { refusal, t } from "../../foundry/text.ts";
import { damageOptions, partOptions } from "./adjust-rows.ts";
import {
  anyOf,
  button,
  choose,
  type Control,
  labelled,
  noneOr,
  options,
  ROLLED_TIME,
  select,
  text,
  type TextBox,
  textOf,
  tick,
  words,
} from "./controls.ts";
import type { BookDraft } from "./draft.ts";
import { addPart, firstControlOf } from "./new-parts.ts";
import type { Slot } from "./slot.ts";
import { Typed } from "./typed.ts";

const PERCENT: TextBox = {
  read(typed) {
    const percent = readNumber(typed.replace(/%\s*$/, ""));
    if (percent < 0 || percent > 1000) throw refusal("HOSTILE.bookForm.fault.speed");
    return percent / 100;
  },
  write: (factor) => `${Number((Number(factor) * 100).toFixed(2))}%`,
};

const HARMFUL: TextBox = {
  read(typed) {
    if (isFormula(typed) && diceRange(typed).max <= 0) throw refusal("HOSTILE.bookForm.fault.noDamage");
    return typed;
  },
};

const BOXES = { time: ROLLED_TIME, factor: PERCENT, feet: {} };

/** A typed value, or one of the book's fields of these types, so that each place can have its own. */
export function textOrField(book: Slot, slot: Slot, box: TextBox, types: string[] = []): Control[] {
  const fields = partOptions(book.at("fields")).filter(({ value }) =>
    types.includes(textOf(book.at("fields").at(value).at("type"))),
  );
  const chosen = isObject(slot.value) ? textOf(slot.at("field")) : "";
  const source = choose(`${slot.path}:source`, chosen, noneOr("fixed", fields), (field) =>
    slot.swap(chosen, field, field ? { field } : new Typed(box.example ?? "", box)),
  );
  return [...(chosen ? [] : [text(slot, box)]), ...(fields.length || chosen ? [labelled("source", source)] : [])];
}

function ailmentControls(draft: BookDraft, slot: Slot): Control[] {
  const ailments = partOptions(draft.root.at("ailments"));
  const create = button(slot, "newAilment", () => {
    const page = addPart(draft, "ailments");
    slot.set(page.id);
    return firstControlOf(page);
  });
  return ailments.length ? [select(slot, ailments), create] : [create];
}

/** The controls for one key of an outcome or an effect, where they fit on one line. */
export function paramControls(draft: BookDraft, slot: Slot, shape: Shape, isOptional = false): Control[] {
  const label = words(`label.${slot.key}`);
  const named = (controls: Control[]): Control[] => controls.map((control) => ({ label, ...control }));
  if (shape.type === "ailment") return named(ailmentControls(draft, slot));
  if (shape.type === "damageType") return [labelled("damageType", select(slot, damageOptions()))];
  if (shape.type === "choice") {
    const offered = options(shape.choices, (id) => t(shape.words + id));
    return named(
      shape.several
        ? anyOf(slot, offered, label, "and")
        : [select(slot, isOptional ? noneOr("none", offered) : offered)],
    );
  }
  if (shape.type !== "text") return [tick(slot, slot.key)];
  const example = shape.unit === "time" ? words("example.time") : shape.example || words("example.note");
  const reading = shape.unit ? BOXES[shape.unit] : shape.fields && HARMFUL;
  const box = { ...reading, placeholder: example, ...(!isOptional && { example }) };
  return named(textOrField(draft.root, slot, box, shape.fields));
}
