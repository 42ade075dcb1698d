import * as v from "valibot";
import { traitSchema } from "../../core/creature.ts";
import { parseInput } from "../../core/environment.ts";
import { isSame } from "../../core/plain-data.ts";
import { type Trait, YEAR_SECONDS } from "../../core/vocabulary.ts";
import type { Profile } from "../../engine/profile.ts";
import { type Gauge, leftInStack, type Supply } from "../../engine/supplies/supply.ts";
import type { Reading } from "../game-system.ts";
import { gameSystem } from "../runtime.ts";
import { localized, refusal } from "../text.ts";
import { loadDocument } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";
import { checkWriter } from "../writer/writer.ts";
import { defineFlag, writeTo } from "./flags.ts";
import { itemMarks, itemTraitsFlag } from "./profiles.ts";
import { setting } from "./settings.ts";

const lastsSchema = v.pipe(v.number(), v.minValue(1), v.maxValue(1000 * YEAR_SECONDS));
const grantSchema = v.strictObject({ traits: v.array(traitSchema), lastsSeconds: v.optional(lastsSchema) });

// A refill writes one flag and a use the other, so that neither can overwrite the other.

/** On an Item: how long its traits last, and a random name for its latest filling. */
export const supplyFlag = defineFlag(
  "supply",
  v.object({ lastsSeconds: v.optional(lastsSchema), filling: v.optional(v.string()) }),
);

/** On an Item: what was left of a filling when last written, and whose gauge has the later word. */
export const gaugeFlag = defineFlag(
  "gauge",
  v.object({
    filling: v.string(),
    secondsLeft: v.number(),
    lastsSeconds: v.optional(v.number()),
    user: v.optional(v.object({ creature: v.string(), supply: v.string() })),
  }),
);

export function guessedSeconds(item: Item): number | undefined {
  return setting("guessSupplies") ? gameSystem().lastsSeconds?.(item) : undefined;
}

/** Undefined for an item that never runs out. */
export const lastsSecondsOf = (item: Item): number | undefined =>
  supplyFlag.read(item)?.lastsSeconds ?? guessedSeconds(item);

export const newFilling = (): string => foundry.utils.randomID(8);
const fillingOf = (item: Item): string => supplyFlag.read(item)?.filling ?? "";
const supplyIdOf = (item: Item): string => `${item.id}.${fillingOf(item)}`;

/** Undefined while its filling is untouched. */
export function storedGauge(item: Item): ReturnType<typeof gaugeFlag.read> {
  const gauge = gaugeFlag.read(item);
  return gauge?.filling === fillingOf(item) ? gauge : undefined;
}

/** The item that holds this supply, unless it has since been refilled or given away. */
export function itemWith(actor: Actor, supply: string): Item | undefined {
  const item = actor.items.get(supply.split(".")[0] ?? "");
  return item && supplyIdOf(item) === supply ? item : undefined;
}

/** The supplies among the sources of a creature's traits. A trait that is set by hand does not run out. */
export function suppliesAmong(sources: Reading["traitSources"], { traits: byHand }: Profile): Supply[] {
  const items = new Set(sources.flatMap(({ item }) => (item && lastsSecondsOf(item) ? [item] : [])));
  const isLasting = (trait: Trait): boolean =>
    byHand?.[trait] !== undefined ||
    sources.some((each) => each.trait === trait && !(each.item && items.has(each.item)));
  return Array.from(items, (item) => {
    const lastsSeconds = (lastsSecondsOf(item) ?? 0) * gameSystem().quantityOf(item);
    const traits = new Set(sources.flatMap((each) => (each.item === item && !isLasting(each.trait) ? each.trait : [])));
    const gauge = storedGauge(item);
    const startSeconds = gauge ? leftInStack(gauge.secondsLeft, gauge.lastsSeconds, lastsSeconds) : lastsSeconds;
    return { id: supplyIdOf(item), name: item.name, traits: [...traits], lastsSeconds, startSeconds };
  });
}

/** It writes amounts and never differences, so it is safe to repeat. */
export async function copyGaugesToItems(actor: Actor, creature: string, gauges: Gauge[]): Promise<void> {
  for (const { id, secondsLeft, lastsSeconds } of gauges) {
    const item = itemWith(actor, id);
    if (!item || !gaugeFlag.usable(item) || !lastsSecondsOf(item)) continue;
    const gauge = { filling: fillingOf(item), secondsLeft, lastsSeconds, user: { creature, supply: id } };
    if (isSame(gauge, gaugeFlag.read(item))) continue;
    checkWriter();
    await gaugeFlag.write(item, gauge);
  }
}

function checkOwner(item: Item): void {
  if (!(item instanceof Item)) throw refusal("HOSTILE.supply.notAnItem");
  if (!item.isOwner) throw refusal("HOSTILE.problem.notYours");
}

function checkedGrant(grant: unknown, had: Trait[]): v.InferOutput<typeof grantSchema> {
  try {
    const checked = parseInput(grantSchema, grant);
    const unknown = checked.traits.find((trait) => !had.includes(trait) && !itemMarks().some(({ id }) => id === trait));
    if (unknown) throw refusal("HOSTILE.invalid.field", { field: "traits", value: unknown });
    return checked;
  } catch (error) {
    throw localized(error);
  }
}

/** Refuses a duration that no supply may have. */
export function checkDuration(lastsSeconds: number): void {
  checkedGrant({ traits: [], lastsSeconds }, []);
}

/** Undefined leaves the duration as it is, and null takes it away. */
const grantChangeSchema = v.object({
  traits: v.record(traitSchema, v.boolean()),
  dropsOtherTraits: v.optional(v.boolean()),
  lastsSeconds: v.nullish(lastsSchema),
});

export type GrantChange = v.InferOutput<typeof grantChangeSchema>;

async function demandGranter(uuid: string): Promise<Item | ActiveEffect> {
  const granter = await loadDocument(uuid);
  if (granter instanceof Item || granter instanceof ActiveEffect) return granter;
  throw refusal("HOSTILE.supply.notAnItem");
}

const grantCommand = defineCommand("changeGrant", v.object({ uuid: v.string(), ...grantChangeSchema.entries }), {
  owner: ({ uuid }) => uuid,
  worksWithoutGm: true,
  async run({ uuid, traits: ticks, dropsOtherTraits, lastsSeconds }) {
    const granter = await demandGranter(uuid);
    const [had, supply] = [itemTraitsFlag.demand(granter) ?? [], supplyFlag.demand(granter)];
    const wanted = { ...(!dropsOtherTraits && Object.fromEntries(had.map((trait) => [trait, true]))), ...ticks };
    const { traits } = checkedGrant({ traits: Object.entries(wanted).flatMap(([id, isOn]) => (isOn ? id : [])) }, had);
    const hasNewDuration = lastsSeconds !== undefined && lastsSeconds !== (supply?.lastsSeconds ?? null);
    await writeTo(granter, {
      ...itemTraitsFlag.update(traits.length ? traits : null),
      ...(hasNewDuration && supplyFlag.update({ lastsSeconds: lastsSeconds ?? undefined, filling: newFilling() })),
    });
  },
});

/** Turns these traits of an item or an effect on or off, and leaves its others. A new duration fills an item. */
export function changeGrant({ uuid }: Item | ActiveEffect, change: GrantChange): Promise<void> {
  return grantCommand.send({ uuid, ...change });
}

/** Says all that an item grants while it is equipped, and for how long. */
export async function setItemTraits(
  item: Item,
  grant: { traits: string[]; lastsSeconds?: number } | null,
): Promise<void> {
  checkOwner(item);
  const had = itemTraitsFlag.demand(item) ?? [];
  const { traits, lastsSeconds = null } = checkedGrant(grant === null ? { traits: [] } : grant, had);
  const ticks = Object.fromEntries(traits.map((trait) => [trait, true]));
  await changeGrant(item, { traits: ticks, dropsOtherTraits: true, lastsSeconds });
}

/** `refill` for use inside a job of the writer's. */
export async function fill(item: Item): Promise<void> {
  const supply = supplyFlag.demand(item);
  if (!lastsSecondsOf(item)) throw refusal("HOSTILE.supply.neverRunsOut", { name: item.name });
  await supplyFlag.write(item, { ...supply, filling: newFilling() });
}

const refillItemCommand = defineCommand("refillItem", v.string(), {
  owner: (uuid) => uuid,
  worksWithoutGm: true,
  async run(uuid) {
    const item = await loadDocument(uuid);
    if (!(item instanceof Item)) throw refusal("HOSTILE.supply.notAnItem");
    await fill(item);
  },
});

export async function refill(item: Item): Promise<void> {
  checkOwner(item);
  await refillItemCommand.send(item.uuid);
}
