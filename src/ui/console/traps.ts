import { layered } from "../../core/environment.ts";
import { holds } from "../../core/rulebook/place.ts";
import { fromLibraryFlag } from "../../foundry/actions/placing.ts";
import { manualHazards, trigger } from "../../foundry/actions/trigger.ts";
import { sceneOfPlace } from "../../foundry/storage/countdowns.ts";
import { asItIsNow, inheritedEnvironment, ownEnvironment, type Place } from "../../foundry/storage/places.ts";
import { refusal, t } from "../../foundry/text.ts";
import { documentAt } from "../../foundry/uuids.ts";
import { confirm } from "../forms.ts";

function demandPlace(uuid: string): Scene | RegionDocument {
  const place = documentAt(uuid);
  if (place instanceof Scene || place instanceof RegionDocument) return place;
  throw refusal("HOSTILE.problem.notAPlace");
}

/** Set off for each hazard that this place itself brings, and Remove for a Region that came from the library. */
export function trapView(place: Place): object | undefined {
  const own = ownEnvironment(place);
  if (!own || place === "world") return undefined;
  const outside = inheritedEnvironment(place);
  const [before, here] = [outside, layered(outside, own)].map((each) => asItIsNow(each, sceneOfPlace(place)));
  const hazards = manualHazards().filter(
    ({ book, rule }) => !rule.while && holds(book, rule.when, here ?? {}) && !holds(book, rule.when, before ?? {}),
  );
  const canRemove = place instanceof RegionDocument && !!fromLibraryFlag.read(place);
  const labelOf = (name: string): string =>
    t(hazards.length > 1 ? "HOSTILE.trigger.setOffOne" : "HOSTILE.trigger.setOff", { name });
  const buttons = hazards.map(({ id, rule }) => ({ id, label: labelOf(rule.label) }));
  return buttons.length || canRemove ? { name: place.name, uuid: place.uuid, buttons, canRemove } : undefined;
}

export const pressSetOff = (uuid: string, hazard: string): Promise<void> => trigger(hazard, demandPlace(uuid));

/** `beforehand` runs once the GM has agreed. */
export async function pressRemove(uuid: string, beforehand?: () => Promise<unknown>): Promise<void> {
  const region = demandPlace(uuid);
  if (!(await confirm("HOSTILE.trigger.remove", "HOSTILE.trigger.askRemove", { name: region.name }))) return;
  await beforehand?.();
  if (region instanceof RegionDocument && documentAt(uuid)) await region.delete();
}
