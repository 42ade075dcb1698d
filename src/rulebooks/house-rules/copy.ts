import type { HazardId } from "../../core/hazard.ts";
import { InputError, type Message } from "../../core/message.ts";
import { ailmentName, hazardName } from "../../core/names.ts";
import type { RuleOptions } from "../../core/options.ts";
import { emptyRulebook, type Rulebook } from "../../core/rulebook/format.ts";
import type { ClimateRules } from "../../core/vocabulary.ts";
import { parseRulebook } from "../rules.ts";
import { ailmentsOf } from "./apply.ts";
import { originals } from "./originals.ts";

export function copyableHazards(climate: ClimateRules = "sw5e"): { id: HazardId; name: Message }[] {
  return originals({}, climate).map(({ id }) => ({ id, name: hazardName(id) }));
}

const camelCase = (id: string): string => id.replace(/\.(\w)/g, (_, letter: string) => letter.toUpperCase());

/** A book that runs a copy of one of our hazards in its place. `say` puts its labels into the GM's language. */
export function copyHazard(
  id: HazardId,
  say: (message: Message) => string,
  options: RuleOptions = {},
  climate: ClimateRules = "sw5e",
): Rulebook {
  const original = originals(options, climate).find((each) => each.id === id);
  if (!original) {
    throw new InputError(`id: No place has a hazard ${id}`, { key: "HOSTILE.rulebook.notCopyable", data: { id } });
  }
  const { table, row } = original;
  const label = say(hazardName(id));
  const ailments = Object.entries(ailmentsOf(table, row)).map(([name, ailment]) => [
    name,
    { ...ailment, label: say(ailmentName({ id: `${table.id}.${name}` })) },
  ]);
  return parseRulebook({
    ...emptyRulebook(camelCase(`house.${id}`), say({ key: "HOSTILE.rulebook.houseRule", data: { hazard: label } })),
    kind: table.kind,
    ailments: Object.fromEntries(ailments),
    hazards: [{ ...row, id: camelCase(row.id), label, replaces: id }],
  });
}

/** Before format 3, a copy turned its original off in every set of rules, and knew nothing of it. */
export function upgradeCopy<Book extends { id: string }>(book: Book): Book {
  const { disables = [], hazards = [] } = book as Partial<Rulebook>;
  const replaces = disables.find((id) => camelCase(`house.${id}`) === book.id);
  const copy = replaces && hazards.find(({ id }) => id === camelCase(replaces.replace(/^\w+\./, "")));
  if (!copy) return book;
  const upgraded = hazards.map((rule) => (rule === copy ? { ...rule, replaces } : rule));
  return { ...book, hazards: upgraded, disables: disables.filter((id) => id !== replaces) };
}
