import * as v from "valibot";
import type { RollChange } from "../../core/rolls.ts";
import { MODULE_ID } from "../../foundry/module-id.ts";
import { defineFlag } from "../../foundry/storage/flags.ts";
import type { Look } from "./look.ts";
import { ICON } from "./statuses.ts";

// The documents that stand for our effects on a sheet: Active Effects, or in some systems items.

/** Marks a document as ours. `made` is all that it was made from, to tell when it is out of date. `speed` is a factor. */
export const effectFlag = defineFlag(
  "effect",
  v.object({
    id: v.string(),
    made: v.string(),
    speed: v.optional(v.number()),
    rolls: v.optional(v.array(v.custom<RollChange>((change) => v.is(v.object({ on: v.string() }), change)))),
  }),
);

export const isOurs = (document: ActiveEffect | Item): boolean => !!effectFlag.read(document);

export const effectIdOf = (document: ActiveEffect | Item): string | undefined => effectFlag.read(document)?.id;

/** A document that an actor should have. */
export interface Wanted<D> {
  id: string;
  data: object;
  isCurrent(document: D): boolean;
}

/** One that is marked with `effectFlag`. `isOff` says whether somebody has switched it off. */
export function wanted<D extends ActiveEffect | Item>(
  id: string,
  data: object,
  isOff: (document: D) => boolean,
  kept: { speed?: number; rolls?: RollChange[] } = {},
): Wanted<D> {
  const made = JSON.stringify([data, kept]);
  return {
    id,
    data: { ...data, ...foundry.utils.expandObject(effectFlag.update({ id, made, ...kept })) },
    isCurrent: (document) => !isOff(document) && effectFlag.read(document)?.made === made,
  };
}

export interface DocumentChanges {
  create: object[];
  update: object[];
  remove: string[];
}

export function differenceOf<D extends ActiveEffect | Item>(
  carried: D[],
  all: Wanted<D>[],
  idOf: (document: D) => string | undefined = effectIdOf,
): DocumentChanges {
  const spare = new Set(carried);
  const [create, update]: [object[], object[]] = [[], []];
  for (const { id, data, isCurrent } of all) {
    const document = [...spare].find((candidate) => idOf(candidate) === id);
    if (!document) create.push(data);
    else if (spare.delete(document) && !isCurrent(document)) update.push({ ...data, _id: document.id });
  }
  return { create, update, remove: Array.from(spare, ({ id }) => id ?? "") };
}

export const isEmpty = ({ create, update, remove }: DocumentChanges): boolean =>
  create.length + update.length + remove.length === 0;

/** The deletion is marked as our own, since anybody else's is a cure. */
export async function writeDifference(
  actor: Actor,
  type: "ActiveEffect" | "Item",
  difference: DocumentChanges,
): Promise<void> {
  const { create, update, remove } = difference;
  const own: object = { [MODULE_ID]: { isOwn: true } };
  if (remove.length) await actor.deleteEmbeddedDocuments(type, remove, own);
  if (update.length) await actor.updateEmbeddedDocuments(type, update as Item.UpdateData[]);
  if (create.length) await actor.createEmbeddedDocuments(type, create as Item.CreateData[]);
}

/** Foundry 13 draws an icon only for an effect that has a status or a duration. */
const PLAIN_STATUS = "ailing";

/** No duration, because Foundry would not delete an expired effect. */
export function activeEffectData({ name, description, hasIcon }: Look, statuses: string[], img = ICON): object {
  const icon =
    game.release.generation >= 14
      ? { statuses, showIcon: hasIcon ? 2 : 0 }
      : { statuses: hasIcon && !statuses.length ? [PLAIN_STATUS] : statuses };
  return { name, description, img, disabled: false, ...icon };
}

export const isDisabled = ({ disabled }: ActiveEffect): boolean => disabled;
