import type { WrittenOutcomes } from "../../core/outcome.ts";
import { OUTCOME_KEYS, WRITTEN_KINDS } from "../../core/outcomes/index.ts";
import type { Param } from "../../core/rulebook/params.ts";
import { firstMatch, matchesRows, partOptions } from "./adjust-rows.ts";
import { button, choose, fold, labelled, remove, type FormRow, wordedOptions, words } from "./controls.ts";
import type { BookDraft } from "./draft.ts";
import { paramControls } from "./param-controls.ts";
import type { Slot } from "./slot.ts";

type Kind = keyof WrittenOutcomes;

function freshOutcome(book: Slot, kind: Kind): object {
  const { fresh, params } = WRITTEN_KINDS[kind];
  const namesAilment = Object.values<Param<unknown>>(params)[0]?.control.type === "ailment";
  return { ...fresh, ...(namesAilment && { [kind]: partOptions(book.at("ailments"))[0]?.value ?? "" }) };
}

function conditionRows(book: Slot, matches: Slot): FormRow[] {
  const add = button(matches, "addIf", () => void matches.set(firstMatch(book)));
  return matches.value === undefined ? [{ controls: [add] }] : matchesRows(book, matches, remove(matches, add.name));
}

/** What an outcome needs is on its line. All else is folded away under it. */
function rowsFor(draft: BookDraft, outcome: Slot, next: string): FormRow[] {
  const kind = OUTCOME_KEYS.find((key) => outcome.at(key).value !== undefined) ?? "dropToZero";
  const which = choose(`${outcome.path}:kind`, kind, wordedOptions("outcome", OUTCOME_KEYS), (other) =>
    outcome.swap(kind, other, freshOutcome(draft.root, other as Kind)),
  );
  const params = Object.entries<Param<unknown>>(WRITTEN_KINDS[kind].params);
  const needed = params.filter(([key, { isOptional }]) => !isOptional && outcome.at(key).value !== true);
  const optional = params.filter(([, { isOptional }]) => isOptional);
  const more = optional.map(([key, { control }]): FormRow => {
    const controls = paramControls(draft, outcome.at(key), control, true);
    return control.type === "switch" ? { controls } : { label: words(`label.${key}`), controls };
  });
  const holdsAny = [...optional.map(([key]) => key), "if"].some((key) => outcome.at(key).value !== undefined);
  const controls = needed.flatMap(([key, { control }]) => paramControls(draft, outcome.at(key), control));
  return [
    { path: outcome.path, controls: [labelled("outcome", which), ...controls, remove(outcome, next)] },
    fold("options", holdsAny, [...more, ...conditionRows(draft.root, outcome.at("if"))]),
  ];
}

/** What one result of a roll does. */
export function outcomeRows(draft: BookDraft, list: Slot): FormRow[] {
  const add = button(list, "addOutcome", () => {
    const firstDamage = draft.page?.slot.at("onFail").at(0);
    const isFirstOnPass = list.key === "onPass" && !list.children().length && firstDamage?.at("damage").value;
    const half = isFirstOnPass && { ...(firstDamage.value as object), half: true };
    return `${list.append(half || freshOutcome(draft.root, list.children().length ? "exhaustion" : "damage")).path}:kind`;
  });
  return [...list.children().flatMap((outcome) => rowsFor(draft, outcome, add.name)), { controls: [add] }];
}
