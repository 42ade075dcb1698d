import type { StandingEffect } from "../../core/standing-effect.ts";
import { at, listAt, write } from "../generic/data.ts";
import type { SheetRow, Schema } from "./schemas.ts";

/** These lists keep no flags, so our rows are known by this name, which must not change with the language. */
const TAG = "Hostile Worlds";

export function hasRows(schema: Schema, actor: Actor): boolean {
  return Array.isArray(at(actor._source, schema.rows));
}

/** What an effect adds to each thing that a row can change. Heavier Weights weigh on Combat Rolls. */
function amountsOf(effect: StandingEffect): Partial<Record<keyof Schema["targets"], number>> {
  const { combatRolls = 0, weightApparel = 0, racialLifeModifier, attributes } = effect;
  return { combatRolls: combatRolls - weightApparel, racialLifeModifier, ...attributes };
}

function wantedRows(schema: Schema, effects: StandingEffect[]): SheetRow[] {
  return (Object.entries(schema.targets) as [keyof Schema["targets"], string][])
    .map(([part, target]) => ({ target, amount: effects.reduce((sum, each) => sum + (amountsOf(each)[part] ?? 0), 0) }))
    .filter(({ amount }) => amount)
    .map(({ target, amount }, index) => ({ ...schema.row(target, amount, index), [schema.label]: TAG, active: true }));
}

export function hasEffects(schema: Schema, actor: Actor, effects: StandingEffect[]): boolean {
  const ours = listAt(actor._source, schema.rows).filter((row) => row[schema.label] === TAG);
  const wanted = hasRows(schema, actor) ? wantedRows(schema, effects) : [];
  // The system fills in fields of its own, so only ours are compared.
  const matches = (row: SheetRow, index: number): boolean =>
    Object.keys(row).every((key) => ours[index]?.[key] === row[key]);
  return ours.length === wanted.length && wanted.every(matches);
}

/** Totals are rebuilt at each preparation, so a change has to be a row in the list that they are built from. */
export async function applyEffects(schema: Schema, actor: Actor, effects: StandingEffect[]): Promise<void> {
  if (hasEffects(schema, actor, effects)) return;
  const theirs = listAt(actor._source, schema.rows).filter((row) => row[schema.label] !== TAG);
  await write(actor, schema.rows, [...theirs, ...wantedRows(schema, effects)]);
}
