import { inheritedEnvironment, nameOf, type Place } from "../../foundry/storage/places.ts";
import { libraryEntries } from "../../foundry/library.ts";
import { type FormField, selectField, tickField } from "../field.ts";
import { otherStateFlag } from "../../foundry/storage/switches.ts";
import { hintFor, t } from "../../foundry/text.ts";
import { hasWeatherModule } from "../../foundry/storage/weather.ts";
import type { PlaceDraft } from "./place-draft.ts";
import { sayPlace, sayUnusual } from "../../foundry/describe.ts";
import { layered } from "../../core/environment.ts";

export const idOf = (place: Place): string => (place === "world" ? place : place.uuid);

/** The world, the scene in hand and its Regions, from the widest in. */
export function placesAround({ scene }: PlaceDraft): Place[] {
  const shown = scene ?? game.scenes.current;
  return ["world", ...(shown ? [shown, ...shown.regions] : [])];
}

function labelOf(place: Place): string {
  if (place === "world") return nameOf(place);
  return t(place instanceof Scene ? "HOSTILE.console.editor.scene" : "HOSTILE.console.editor.region", {
    name: place.name,
  });
}

/** A Region's other state in words, with what it inherits filled in. */
export function sayOtherState(region: RegionDocument): string | undefined {
  const other = otherStateFlag.read(region);
  return other && sayPlace(layered(inheritedEnvironment(region), other));
}

function otherStateField(region: RegionDocument, chosen: string): FormField {
  const kept = sayOtherState(region);
  const options = [
    { value: "", label: t("HOSTILE.console.editor.switch.none") },
    ...(kept ? [{ value: "kept", label: kept }] : []),
    { value: "scene", label: t("HOSTILE.console.editor.switch.scene") },
    ...libraryEntries().flatMap(({ id, name, source, starter }) =>
      starter ? [] : { value: id, label: t("HOSTILE.ailment.ofBook", { label: name, book: source }) },
    ),
  ];
  const label = "HOSTILE.console.editor.switch.label";
  return { ...selectField("otherState", t(label), options, chosen), hint: hintFor(label) };
}

/** What the editor's form shows. */
export function formOf(draft: PlaceDraft): object {
  const { place, region, otherState, followsWeather } = draft;
  const inherited = draft.inherited();
  const inherits = sayUnusual(inherited);
  const hasWeather = place instanceof Scene && (followsWeather || hasWeatherModule());
  return {
    places: placesAround(draft).map((other) => ({ id: idOf(other), label: labelOf(other), selected: other === place })),
    inherits: inherits && t("HOSTILE.console.editor.inherits", { inherits }),
    fields: draft.form.view(inherited),
    schedule: draft.schedule.view(layered(inherited, draft.form.read().environment), inherited.schedule),
    followsWeather:
      hasWeather && tickField("followsWeather", t("HOSTILE.console.editor.followsWeather"), followsWeather),
    otherState: region && otherStateField(region, otherState),
    hasSwitch: !!otherState,
    hasOwnPresets: libraryEntries().some(({ preset }) => preset),
    presetName: draft.presetName,
  };
}
