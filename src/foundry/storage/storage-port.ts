import * as v from "valibot";
import type { StoragePort } from "../../app/ports.ts";
import { journeySchema } from "../../engine/journey/journey.ts";
import { CLOCK_MIGRATIONS } from "../../engine/migrations.ts";
import { intentSchema } from "../../engine/motion/intent.ts";
import { arrivalSchema } from "../../engine/placement.ts";
import { type Migrations, type Opened, seal, unseal } from "../../engine/stored.ts";
import { timelineSchema } from "../../engine/time/timeline.ts";
import { t } from "../text.ts";
import { actorAt } from "../uuids.ts";
import { checkWriter, inTime } from "../writer/writer.ts";
import { defineFlag, usableValue } from "./flags.ts";
import { setSetting, setting } from "./settings.ts";

const arrivalFlag = defineFlag("arrival", arrivalSchema);

/** A world setting of the writer's. A damaged value is written over, since play would stop without it, but not a newer one. */
function sealedSetting<T>(
  key: "clock" | "intents" | "journey" | "revisions",
  schema: v.GenericSchema<unknown, T>,
  migrations?: Migrations,
): { read: () => T | undefined; write: (value: T | null) => Promise<void> } {
  let last: { text: string; opened: Opened<T> } | undefined;
  function open(): Opened<T> {
    const text = setting(key);
    if (last?.text !== text) last = { text, opened: unseal(text, schema, migrations) };
    return last.opened;
  }
  return {
    read: () => usableValue(open(), () => t(`HOSTILE.stored.${key}`)),
    async write(value) {
      checkWriter();
      if (open().state !== "newer") await inTime(setSetting(key, value === null ? "" : seal(value)));
    },
  };
}

const clock = sealedSetting("clock", timelineSchema, CLOCK_MIGRATIONS);
const intents = sealedSetting("intents", v.array(intentSchema));
const journey = sealedSetting("journey", journeySchema);
const revisions = sealedSetting("revisions", v.record(v.string(), v.number()));

export const storagePort: StoragePort = {
  clock: clock.read,
  saveClock: clock.write,
  intents: () => intents.read() ?? [],
  saveIntents: (open) => intents.write(open.length ? open : null),
  journey: journey.read,
  saveJourney: journey.write,
  revisions: () => revisions.read() ?? {},
  saveRevisions: revisions.write,
  arrival(id) {
    const actor = actorAt(id);
    return actor ? arrivalFlag.read(actor) : undefined;
  },
  async saveArrival(id, arrival) {
    const actor = actorAt(id);
    checkWriter();
    if (actor && arrivalFlag.usable(actor)) await arrivalFlag.write(actor, arrival);
  },
};
