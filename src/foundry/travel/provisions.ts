import * as v from "valibot";
import { PROVISIONS, type ProvisionKind } from "../../core/travel.ts";
import type { Provision } from "../../engine/journey/provisions.ts";
import { gameSystem } from "../runtime.ts";
import { defineFlag } from "../storage/flags.ts";
import { itemTraitsFlag } from "../storage/profiles.ts";
import { supplyFlag } from "../storage/supplies.ts";
import { documentAt } from "../uuids.ts";
import { checkWriter, inTime } from "../writer/writer.ts";

/** On an Item: what has been taken beyond the whole portions that its sheet counts, and the key of the last change. */
const openedFlag = defineFlag("opened", v.object({ seconds: v.number(), key: v.string() }));

/** A mark overrules what the game system knows. One that is marked with no time never runs out. */
function contentsOf(item: Item): { kind: ProvisionKind; lastsSeconds: number } | undefined {
  const known = gameSystem().travel.provisionOf(item);
  const kind = PROVISIONS.find((each) => itemTraitsFlag.read(item)?.includes(each));
  if (!kind) return known;
  return { kind, lastsSeconds: supplyFlag.read(item)?.lastsSeconds ?? known?.lastsSeconds ?? Infinity };
}

/** In seconds. `most` is infinite for all but a vessel. */
function stockOf(item: Item, lastsSeconds: number): { left: number; portion: number; most: number } {
  const { count, size, most = Infinity } = gameSystem().travel.portionsOf(item);
  if (!count && most === Infinity) return { left: 0, portion: size * lastsSeconds, most };
  const portion = size * lastsSeconds;
  const left = Math.max(0, Math.round(count * portion - (openedFlag.read(item)?.seconds ?? 0)) || 0);
  return { left, portion, most: most * portion };
}

/** The food and drink that an actor carries. `room` is what it would take to fill a vessel. */
export function provisionsOn(actor: Actor): (Provision & { room: number })[] {
  return actor.items.contents.flatMap((item) => {
    const contents = contentsOf(item);
    if (!contents) return [];
    const { left, most } = stockOf(item, contents.lastsSeconds);
    const room = most === Infinity ? 0 : most - left;
    return { item: item.uuid, name: item.name, kind: contents.kind, seconds: left, room };
  });
}

/** Adds to an item or takes from it, unless that key has done so already. An item that is used up stays, at 0. */
export async function changeStock(uuid: string, seconds: number, key: string): Promise<void> {
  const item = documentAt(uuid);
  if (!(item instanceof Item) || openedFlag.read(item)?.key === key) return;
  const { lastsSeconds = Infinity } = contentsOf(item) ?? {};
  if (lastsSeconds === Infinity) return;
  const { left, portion, most } = stockOf(item, lastsSeconds);
  if (!portion) return;
  const { count, update } = gameSystem().travel.portionsOf(item);
  const after = Math.min(most, Math.max(0, left + seconds));
  const portions = update ? Math.ceil(after / portion - 1e-6) : count;
  checkWriter();
  await inTime(
    item.update({ ...update?.(portions), ...openedFlag.update({ seconds: portions * portion - after, key }) }),
  );
}
