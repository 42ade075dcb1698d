import { damageName } from "../../core/finding.ts";
import { CREATURE_SWITCHES, CREATURE_TESTS } from "../../core/rulebook/match.ts";
import { isObject } from "../../core/rulebook/readers.ts";
import { readNumber } from "../../core/typed-input.ts";
import { MODES } from "../../core/rulebook/format.ts";
import {
  ARMORS,
  CONDITIONS,
  CREATURE_TYPES,
  DAMAGE_TYPES,
  HOUR_SECONDS,
  SIZES,
  TRAITS,
} from "../../core/vocabulary.ts";
import { say, t } from "../../foundry/text.ts";
import {
  anyOf,
  button,
  choose,
  type Control,
  fold,
  type FormRow,
  labelled,
  type Option,
  options,
  remove,
  row,
  text,
  textOf,
  TIME,
  wordedOptions,
  words,
} from "./controls.ts";
import type { Slot } from "./slot.ts";
import { freshWhen, numberTest, whenRows } from "./when-rows.ts";

const MATCH_KEYS = [...CREATURE_TESTS, ...CREATURE_SWITCHES, "ailment", "exhaustion", "place", "not"];

const isSwitch = (key: string): boolean => CREATURE_SWITCHES.some((each) => each === key);

export const damageOptions = (): Option[] =>
  options(DAMAGE_TYPES, (type) => (type === "untyped" ? words("untyped") : say(damageName(type))));

export const conditionOptions = (ids: readonly string[] = CONDITIONS): Option[] =>
  options(ids, (id) => t(`HOSTILE.condition.${id}`));

/** The book's own fields, traits or ailments. */
export const partOptions = (parts: Slot): Option[] =>
  parts.children().map((part) => ({ value: part.key, label: textOf(part.at("label")) }));

function valuesFor(book: Slot, key: string): Option[] {
  if (key === "armor") return options(ARMORS, (id) => t(`HOSTILE.armor.${id}`));
  if (key === "size") return options(SIZES, (id) => t(`HOSTILE.size.${id}`));
  if (key === "type") return options(CREATURE_TYPES, (id) => t(`HOSTILE.creatureType.${id}`));
  if (key === "ailment") return partOptions(book.at("ailments"));
  if (key === "resists") return damageOptions();
  if (key === "immune") return [...damageOptions(), ...conditionOptions([...CONDITIONS, "exhaustion"])];
  const ours = TRAITS.filter((id) => book.at("traits").at(id).value === undefined);
  return [...partOptions(book.at("traits")), ...options(ours, (id) => t(`HOSTILE.trait.${id}`))];
}

function freshMatch(book: Slot, key: string): unknown {
  if (key === "place") return freshWhen(book);
  if (key === "not") return firstMatch(book);
  if (key === "exhaustion") return { atLeast: 1 };
  if (isSwitch(key)) return true;
  return key === "trait"
    ? (partOptions(book.at("traits"))[0]?.value ?? "enviroSuit")
    : (valuesFor(book, key)[0]?.value ?? "");
}

export const firstMatch = (book: Slot): object => ({ trait: freshMatch(book, "trait") });

const levelControls = (test: Slot): Control[] => numberTest(test, { read: readNumber }).flat();

/** An ailment that a creature must have: any of several, or one at some levels. */
export function ailmentTest(book: Slot, test: Slot, label: string): Control[] {
  const ailments = valuesFor(book, "ailment");
  if (!isObject(test.value)) {
    const atLevel = button(
      test,
      "atLevel",
      () => void test.set({ [textOf(test.entries()[0] ?? test)]: { atLeast: 2 } }),
    );
    return [...anyOf(test, ailments, label), atLevel];
  }
  return test
    .children()
    .flatMap((levels, index) => [
      { ...choose(`${test.path}:which${index}`, levels.key, ailments, (id) => levels.rekey(id, levels.value)), label },
      ...levelControls(levels),
    ]);
}

function valueControls(book: Slot, test: Slot): Control[] {
  const label = words(`match.${test.key}`);
  if (test.key === "place" || test.key === "not") return [];
  if (test.key === "ailment") return ailmentTest(book, test, label);
  if (test.key === "exhaustion") return levelControls(test);
  if (!isSwitch(test.key)) return anyOf(test, valuesFor(book, test.key), label);
  const answers = wordedOptions(test.key, ["true", "false"]);
  return [{ ...choose(test.path, textOf(test), answers, (value) => test.set(value === "true")), label }];
}

/** One way to fit an exception. All its tests must hold. */
function matchRows(book: Slot, matches: Slot, match: Slot, position: number): FormRow[] {
  const tests = match.children();
  const unused = MATCH_KEYS.filter((key) => match.at(key).value === undefined);
  const nameAt = (index: number): string => `${matches.path}:test${position}-${index}`;
  return tests.flatMap((test, index): FormRow[] => {
    const offered = wordedOptions(
      "match",
      MATCH_KEYS.filter((key) => key === test.key || unused.includes(key)),
    );
    const which = choose(nameAt(index), test.key, offered, (key) => test.rekey(key, freshMatch(book, key)));
    const goes = tests.length > 1 ? test : matches.entries().length > 1 ? match : undefined;
    const line: FormRow = {
      label: words(`label.${index ? "and" : position ? "orIf" : "if"}`),
      path: test.path,
      controls: [
        labelled("creatureTest", which),
        ...valueControls(book, test),
        ...(goes ? [remove(goes, `${matches.path}:test0-0`)] : []),
      ],
    };
    if (test.key === "not") return [line, { look: "card", rows: matchesRows(book, test) }];
    return test.key === "place" ? [line, { look: "card", rows: whenRows(book, test) }] : [line];
  });
}

function resultRow(adjustment: Slot, hasSave: boolean): FormRow {
  const [spared, bonus, mode] = [adjustment.at("spared"), adjustment.at("bonus"), adjustment.at("mode")];
  const every = adjustment.at("every");
  const hasPeriod = every.value !== undefined;
  const chosen = spared.value ? "spared" : textOf(mode) || (hasPeriod ? "every" : "bonus");
  const results = hasSave ? ["spared", ...MODES, "bonus", "every"] : [...new Set(["spared", "every", chosen])];
  const which = choose(`${adjustment.path}:result`, chosen, wordedOptions("result", results), (other) => {
    spared.set(other === "spared" || undefined);
    mode.set(MODES.find((each) => each === other));
    bonus.swap(chosen, other, other === "bonus" ? 2 : undefined);
    every.swap(chosen, other, other === "every" ? HOUR_SECONDS : undefined);
  });
  const amount = {
    ...labelled("bonus", text(bonus, { example: chosen === "bonus" ? "+4" : undefined })),
    showsLabel: true,
  };
  return row(
    "result",
    which,
    ...(chosen === "bonus" || chosen.endsWith("advantage") || textOf(bonus) ? [amount] : []),
    ...(hasPeriod ? [labelled("every", text(every, { ...TIME, example: "1 hour" }))] : []),
  );
}

/** An `if`, with the buttons that add to it, and `more` beside them. */
export function matchesRows(book: Slot, matches: Slot, ...more: Control[]): FormRow[] {
  const entries = matches.entries();
  const last = entries.at(-1) ?? matches;
  const next = MATCH_KEYS.find((key) => last.at(key).value === undefined);
  const and = button(matches, "and", () => {
    if (next) last.at(next).set(freshMatch(book, next));
    return `${matches.path}:test${entries.length - 1}-${last.children().length - 1}`;
  });
  const or = button(matches, "orIf", () => {
    matches.append(firstMatch(book));
    return `${matches.path}:test${entries.length}-0`;
  });
  const rows = entries.flatMap((match, position) => matchRows(book, matches, match, position));
  return [...rows, { controls: [...(next ? [and] : []), or, ...more] }];
}

function adjustmentCard(book: Slot, list: Slot, adjustment: Slot, hasSave: boolean): FormRow {
  const drop = { ...remove(adjustment, `${list.path}:addException`), label: words("button.remove"), showsLabel: true };
  return {
    look: "card",
    path: adjustment.path,
    rows: matchesRows(book, adjustment.at("if"), drop).toSpliced(-1, 0, resultRow(adjustment, hasSave)),
  };
}

/** Who is spared, or rolls differently. */
export function exceptions(book: Slot, rule: Slot): FormRow {
  const list = rule.at("adjust");
  const hasSave = rule.at("save").value !== undefined;
  const cards = list.children().map((adjustment) => adjustmentCard(book, list, adjustment, hasSave));
  const add = button(list, "addException", () => {
    const added = list.append({ if: firstMatch(book), spared: true });
    return `${added.at("if").path}:test0-0`;
  });
  return fold("adjust", cards.length > 0, [...cards, { controls: [add] }], list.path);
}
