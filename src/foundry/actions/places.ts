// The ways to change a place. Each is a command, which the writer applies to what is stored by then.
import * as v from "valibot";
import { type Environment, environmentSchema, parseEnvironment } from "../../core/environment.ts";
import { isSame } from "../../core/plain-data.ts";
import { elapsedAt, isHeld, merged } from "../../core/schedule.ts";
import { MODULE_ID } from "../module-id.ts";
import { countdownOf, newRun, sceneOfPlace } from "../storage/countdowns.ts";
import {
  checkRight,
  demandEnvironment,
  environmentFault,
  nameOf,
  ownEnvironment,
  type Place,
  scheduleSeconds,
  writeEnvironment,
} from "../storage/places.ts";
import { otherStateFlag } from "../storage/switches.ts";
import { followsWeatherFlag } from "../storage/weather.ts";
import { refusal } from "../text.ts";
import { loadDocument } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";
import { applyEdit, checkedForGm, type Edit } from "../writer/edits.ts";

/** A GM's command about one place. */
function placeCommand<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  run: (place: Place, data: NoInfer<T>) => Promise<void>,
): (place: Place, data: T) => Promise<void> {
  const command = defineCommand(name, v.object({ uuid: v.string(), data: schema }), {
    async run({ uuid, data }) {
      const place = uuid === "world" ? uuid : await loadDocument(uuid);
      checkRight(place);
      await run(place, data as T);
    },
  });
  return async (place, data) => {
    checkRight(place);
    await command.send({ uuid: place === "world" ? place : place.uuid, data });
  };
}

const orNone = (environment: Environment): Environment | null => (Object.keys(environment).length ? environment : null);

const sendReplacement = placeCommand("setEnvironment", v.nullable(environmentSchema), writeEnvironment);

/** Replaces a place's environment, a damaged one too. One from a newer version is kept. */
export async function setEnvironment(place: Place, environment: Environment | null): Promise<void> {
  await sendReplacement(place, environment === null ? null : checkedForGm(() => parseEnvironment(environment)));
}

/** `updateEnvironment` for use inside a job of the writer's. */
export function mergeIntoEnvironment(place: Place, changes: Environment): Promise<void> {
  return writeEnvironment(place, merged(demandEnvironment(place), changes));
}

const sendChanges = placeCommand("updateEnvironment", environmentSchema, mergeIntoEnvironment);

/** Replaces only the given fields. */
export async function updateEnvironment(place: Place, changes: Environment): Promise<void> {
  await sendChanges(
    place,
    checkedForGm(() => parseEnvironment(changes)),
  );
}

/** What the editor saves. Whatever is left out stays as it is. */
export interface PlaceEdit extends Edit<Environment> {
  followsWeather?: boolean;
  /** Null takes away a Region's quick switch. */
  otherState?: Environment | null;
}

export const editPlace = placeCommand<PlaceEdit>(
  "editPlace",
  v.object({
    before: environmentSchema,
    after: environmentSchema,
    followsWeather: v.optional(v.boolean()),
    otherState: v.nullish(environmentSchema),
  }),
  async (place, { followsWeather, otherState, ...edit }) => {
    const environment = applyEdit(edit, ownEnvironment(place) ?? {}, nameOf(place));
    if (place instanceof Scene && followsWeather !== undefined)
      await followsWeatherFlag.write(place, followsWeather || null);
    if (!isSame(edit.before, edit.after) || environmentFault(place)) await writeEnvironment(place, orNone(environment));
    if (place instanceof RegionDocument && otherState !== undefined) await otherStateFlag.write(place, otherState);
  },
);

const sendFlip = placeCommand("flipRegion", environmentSchema, async (region, wanted) => {
  const other = region instanceof RegionDocument && otherStateFlag.demand(region);
  // If another GM has just pressed the same switch, the Region is in the wanted state already.
  if (!isSame(other, wanted)) return;
  await writeEnvironment(region, orNone(wanted), { alongWith: otherStateFlag.update(demandEnvironment(region)) });
});

/** Swaps a Region's two states in one write, so that neither can be lost. */
export async function flipRegion(region: RegionDocument): Promise<void> {
  const other = otherStateFlag.demand(region);
  if (other) await sendFlip(region, other);
}

/** Holding one that is held, or resuming one that runs, changes nothing. A restart keeps it held or running. */
export const controlCountdown = placeCommand(
  "controlCountdown",
  v.picklist(["hold", "resume", "restart"]),
  async (place, action) => {
    const schedule = countdownOf(place);
    if (!schedule) throw refusal("HOSTILE.schedule.noCountdown", { name: nameOf(place) });
    const holds = action === "restart" ? isHeld(schedule) : action === "hold";
    if (action !== "restart" && holds === isHeld(schedule)) return;
    const elapsed = action === "restart" ? 0 : elapsedAt(schedule, scheduleSeconds({ schedule }, sceneOfPlace(place)));
    const changed = { steps: schedule.steps, ...newRun(schedule, elapsed, holds) };
    // Only a restart changes what the place is like, and so needs a new card.
    const options = { [MODULE_ID]: { quiet: action !== "restart" } };
    await writeEnvironment(place, { ...demandEnvironment(place), schedule: changed }, { options });
  },
);
