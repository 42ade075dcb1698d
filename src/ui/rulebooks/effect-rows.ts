import { copyOf } from "../../core/plain-data.ts";
import { ROLL_GROUPS, ROLL_NAMES, rollNamed } from "../../core/rolls.ts";
import { EFFECT_KEYS, EFFECT_PARTS } from "../../core/rulebook/effect-parts.ts";
import { isObject } from "../../core/rulebook/readers.ts";
import { ABILITIES, VALUED_CONDITIONS } from "../../core/vocabulary.ts";
import { t } from "../../foundry/text.ts";
import { conditionOptions } from "./adjust-rows.ts";
import {
  button,
  choose,
  type Control,
  type FormRow,
  labelled,
  noneOr,
  type Option,
  options,
  remove,
  row,
  select,
  text,
  textOf,
  wordedOptions,
  words,
} from "./controls.ts";
import type { BookDraft } from "./draft.ts";
import { paramControls } from "./param-controls.ts";
import type { Slot } from "./slot.ts";

export const rollOptions = (): Option[] =>
  ROLL_NAMES.map((value) => ({ value, label: t(`HOSTILE.roll.${rollNamed(value)}`) }));

function conditionControls(entry: Slot): Control[] {
  const status = textOf(isObject(entry.value) ? entry.at("status") : entry);
  const hasValue = (id: string): boolean => VALUED_CONDITIONS.some((valued) => valued === id);
  const which = choose(entry.path, status, conditionOptions(), (id) => entry.set(hasValue(id) ? { status: id } : id));
  const value = isObject(entry.value) ? [labelled("value", text(entry.at("value"), { placeholder: "1" }))] : [];
  return [labelled("condition", which), ...value];
}

function rollControls(entry: Slot): Control[] {
  const groups = options(ROLL_GROUPS, (id) => t(`HOSTILE.rollGroup.${id}`));
  return [
    labelled("rolls", select(entry.at("on"), [...groups, ...rollOptions()])),
    labelled("bonus", text(entry.at("bonus"), { placeholder: "+0" })),
    labelled("mode", select(entry.at("mode"), noneOr("none", wordedOptions("mode", ["advantage", "disadvantage"])))),
  ];
}

function partRows(draft: BookDraft, slot: Slot, key: (typeof EFFECT_KEYS)[number], next: string): FormRow[] {
  const { param, fresh } = EFFECT_PARTS[key];
  const { type } = param.control;
  if (type === "abilities") {
    const scores = options(ABILITIES, (id) => t(`HOSTILE.ability.${id}`));
    const boxes = scores.map(({ value, label }) => ({
      ...text(slot.at(value), { placeholder: "0" }),
      label,
      showsLabel: true,
    }));
    return [{ ...row(key, ...boxes, remove(slot, next)), isGrid: true }];
  }
  if (type !== "conditions" && type !== "rolls")
    return [row(key, ...paramControls(draft, slot, param.control), remove(slot, next))];
  const another = button(slot, "and", () => void slot.append(copyOf([fresh].flat()[0])));
  return slot
    .entries()
    .map((entry, index, { length }) =>
      row(
        key,
        ...(type === "rolls" ? rollControls : conditionControls)(entry),
        ...(index ? [] : [another]),
        remove(length > 1 ? entry : slot, next),
      ),
    );
}

/** What an effect, an ailment or each of its levels does to a creature, and a list of what else it could do. */
export function effectRows(draft: BookDraft, parts: Slot): FormRow[] {
  const has = (key: string): boolean => parts.at(key).value !== undefined;
  const unused = EFFECT_KEYS.filter((key) => !has(key));
  const add = choose(`${parts.path}:addChange`, "", noneOr("addChange", wordedOptions("label", unused)), (chosen) => {
    const key = unused.find((each) => each === chosen);
    if (key) parts.at(key).set(copyOf(EFFECT_PARTS[key].fresh));
  });
  const rows = EFFECT_KEYS.filter(has).flatMap((key) => partRows(draft, parts.at(key), key, add.name));
  return unused.length ? [...rows, { controls: [{ ...add, label: words("addChange") }] }] : rows;
}
