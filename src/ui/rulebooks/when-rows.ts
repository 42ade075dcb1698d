import { entryOf, listOf } from "../../core/plain-data.ts";
import { BOUNDS } from "../../core/rulebook/format.ts";
import { ENVIRONMENT_FIELDS } from "../../core/rulebook/place.ts";
import { isObject } from "../../core/rulebook/readers.ts";
import { readNumber } from "../../core/typed-input.ts";
import { say } from "../../foundry/text.ts";
import { type ValueFormat, FIELDS } from "../console/fields.ts";
import {
  anyOf,
  button,
  choose,
  type Control,
  type FormRow,
  labelled,
  type Option,
  options,
  remove,
  text,
  type TextBox,
  textOf,
  wordedOptions,
  words,
} from "./controls.ts";
import type { Slot } from "./slot.ts";
import { Typed } from "./typed.ts";

/** A field that a place can be tested on, as the form needs it. The book's own may be half typed. */
export interface Testable extends Option {
  type: string;
  choices: Option[];
  /** What a new test of it starts as. */
  fresh: unknown;
  box: TextBox;
}

export function ownTestable(field: Slot): Testable {
  const type = textOf(field.at("type"));
  const choices = field
    .at("choices")
    .children()
    .map((choice) => ({ value: choice.key, label: textOf(choice) }));
  const fresh = type === "number" ? { atLeast: 1 } : type === "switch" || choices.at(-1)?.value;
  return { value: field.key, label: textOf(field.at("label")), type, choices, fresh, box: { read: readNumber } };
}

function testables(book: Slot): Testable[] {
  const own = book
    .at("fields")
    .children()
    .map(ownTestable)
    .filter(({ type }) => type !== "dice");
  const general = Object.entries(ENVIRONMENT_FIELDS).map(([value, field]): Testable => {
    const choices = field.type === "choice" ? options(field.choices, (id) => say(field.choiceName(id))) : [];
    const fresh = { number: { atLeast: field.default ?? 0 }, switch: !field.default, choice: choices[1]?.value };
    // The editor's own readers, so that a bare number is in the world's units here too.
    const { read, write } = entryOf<ValueFormat>(FIELDS, value) ?? {};
    const box = { read, write: write as TextBox["write"] };
    return { value, label: say(field.name), type: field.type, choices, fresh: fresh[field.type], box };
  });
  return [...own, ...general.filter(({ value }) => !own.some((field) => field.value === value))];
}

const isRange = ({ value }: Slot): boolean => isObject(value) && !(value instanceof Typed);

function exactly(test: Slot, { read = readNumber, write = String }: TextBox): Control[] {
  const comparisons = wordedOptions("bound", [...BOUNDS, "exactly"]);
  const box: TextBox = {
    example: "1",
    read: (typed) => typed.split(";").map((each) => read(each)),
    write: (value) =>
      listOf(value)
        .map((each) => write(each))
        .join("; "),
  };
  const toRange = (bound: string): void =>
    test.set({ [bound]: new Typed(textOf(test, box.write), { read, example: "1" }) });
  return [
    labelled("comparison", choose(`${test.path}:bound0`, "exactly", comparisons, toRange)),
    labelled("amounts", text(test, box)),
  ];
}

function bounded(test: Slot, box: TextBox): Control[][] {
  const limits = test.children();
  const free = BOUNDS.filter((bound) => test.at(bound).value === undefined);
  return limits.map((limit, index) => {
    const offered = [...BOUNDS.filter((bound) => bound === limit.key || free.includes(bound))];
    const change = (bound: string): void => {
      const { value } = limit;
      if (bound === "exactly") return test.set(value);
      limit.rekey(bound, value);
      test.at(bound).set(value);
    };
    const comparisons = wordedOptions("bound", limits.length > 1 ? offered : [...offered, "exactly"]);
    const other = limit.key === "atLeast" || limit.key === "above" ? "below" : "atLeast";
    const addLimit = (): string => {
      test.at(other).set(new Typed("", { ...box, example: other === "below" ? "1000" : "0" }));
      return test.at(other).path;
    };
    return [
      labelled("comparison", choose(`${test.path}:bound${index}`, limit.key, comparisons, change)),
      labelled("amount", text(limit, { ...box, example: "1" })),
      ...(limits.length === 1 ? [button(test, "limit", addLimit)] : []),
      ...(index ? [remove(limit, `${test.path}:bound0`)] : []),
    ];
  });
}

export const numberTest = (test: Slot, box: TextBox): Control[][] =>
  isRange(test) ? bounded(test, box) : [exactly(test, box)];

/** The controls after a test's field. A range with two limits takes two lines. */
function valueControls(test: Slot, field: Testable | undefined): Control[][] {
  if (!field) return [[]];
  if (field.type === "number") return numberTest(test, field.box);
  if (field.type === "choice") return [anyOf(test, field.choices, words("label.state"))];
  const states = wordedOptions("state", ["true", "false"]);
  const state = choose(test.path, textOf(test), states, (value) => test.set(value === "true"));
  return [Array.isArray(test.value) ? anyOf(test, states, words("label.state")) : [labelled("state", state)]];
}

/** The tests on a place: a hazard's `when`, or the `place` of an exception. */
export function whenRows(book: Slot, when: Slot, followsAilment = false): FormRow[] {
  const fields = testables(book);
  const unused = fields.filter(({ value }) => when.at(value).value === undefined);
  const tests = when.children();
  const add = button(when, "addTest", () => {
    if (unused[0]) when.at(unused[0].value).set(unused[0].fresh);
    return `${when.path}:field${tests.length}`;
  });
  const rows = tests.flatMap((test, index): FormRow[] => {
    const field = fields.find(({ value }) => value === test.key);
    const offered = fields.filter((each) => each === field || unused.includes(each));
    const which = choose(`${when.path}:field${index}`, test.key, offered, (key) =>
      test.rekey(key, fields.find(({ value }) => value === key)?.fresh),
    );
    const [first = [], ...rest] = valueControls(test, field);
    return [
      { path: test.path, controls: [labelled("testField", which), ...first, remove(test, add.name)] },
      ...rest.map((controls) => ({ label: words("label.and"), controls })),
    ];
  });
  return [
    ...rows,
    {
      hint: tests.length || followsAilment ? undefined : words("hint.everywhere"),
      controls: unused.length ? [add] : [],
    },
  ];
}

export const freshWhen = (book: Slot): object =>
  Object.fromEntries(
    testables(book)
      .slice(0, 1)
      .map(({ value, fresh }) => [value, fresh]),
  );
