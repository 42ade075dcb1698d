import * as v from "valibot";
import { withProfile } from "../engine/profile.ts";
import type { Power } from "../core/creature.ts";
import { NATURAL_GRAVITY_NEEDS, nextAdaptation } from "../rulebooks/degrees/index.ts";
import { ATTRIBUTES, DEGREES } from "../core/vocabulary.ts";
import { gameSystem } from "../foundry/runtime.ts";
import { postNotice } from "../foundry/chat/notices.ts";
import { defineCommand } from "../foundry/writer/commands.ts";
import { publicName } from "../foundry/creatures/identity.ts";
import { defineFlag } from "../foundry/storage/flags.ts";
import { profileFlag } from "../foundry/storage/profiles.ts";
import { refusal } from "../foundry/text.ts";
import { actorAt } from "../foundry/uuids.ts";
import { defineFieldEdit, writeProfileField } from "../foundry/actions/profiles.ts";

const trainingSchema = v.partial(
  v.object({
    /** By degree, a point that its owner has put on the sheet by hand. Those that we put there are in the profile. */
    points: v.record(v.string(), v.optional(v.picklist(ATTRIBUTES))),
    /** The lowest degree that the GM granted. Any below it came with Natural Gravity, and goes with it. */
    firstGranted: v.picklist(DEGREES),
    /** Whether it has learnt Gravity Adjustment. */
    adjustment: v.boolean(),
  }),
);

/** On an Actor. */
export const trainingFlag = defineFlag("training", trainingSchema);

export function powerOf(actor: Actor): Power {
  const profile = profileFlag.demand(actor) ?? {};
  return withProfile(gameSystem().read(actor, profile).creature, profile).power ?? {};
}

export const setTrainingField = defineFieldEdit("setTrainingField", async (actor, path, value, user) => {
  if (path === "training.naturalGravity") {
    const { force = 0, magic = 0 } = powerOf(actor);
    if (value && Math.max(force, magic) < NATURAL_GRAVITY_NEEDS) throw refusal("HOSTILE.degrees.tooWeak");
    return writeProfileField(actor, "power.naturalGravity", value, user);
  }
  const isPoint = path.startsWith("training.points.");
  if (isPoint && value === "byHand") return;
  if (isPoint) await writeProfileField(actor, path.replace("training", "power"), value, user);
  const edited = { training: structuredClone(trainingFlag.demand(actor) ?? {}) };
  foundry.utils.setProperty(edited, path, isPoint ? undefined : value);
  await trainingFlag.write(actor, edited.training);
});

/** One number of the Transformation that is typed by hand. Clearing its requirement takes it away. */
export const setTransformationField = defineFieldEdit("setTransformationField", (actor, name, value, user) => {
  const typed = { ...profileFlag.demand(actor)?.power?.transformations?.[0], [name]: value };
  return writeProfileField(actor, "power.transformations", typed.requirement === undefined ? undefined : [typed], user);
});

/** Grants the next Adaptation or takes back the last. It names the degree, so that a double click counts once. */
export const adapt = defineCommand(
  "adapt",
  v.object({ actor: v.string(), degree: v.picklist(DEGREES), granted: v.boolean() }),
  {
    async run({ actor: uuid, degree, granted }) {
      const actor = actorAt(uuid);
      if (!actor) throw refusal("HOSTILE.creature.notACreature");
      const profile = profileFlag.demand(actor) ?? {};
      const power = powerOf(actor);
      if (degree !== (granted ? nextAdaptation(power) : power.adaptation)) throw refusal("HOSTILE.degrees.outOfOrder");
      const training = trainingFlag.demand(actor);
      const firstGranted = power.adaptation ? training?.firstGranted : degree;
      const below = degree === firstGranted ? 0 : (DEGREES[DEGREES.indexOf(degree) - 1] ?? 0);
      const adaptation = granted ? degree : below;
      await actor.update({
        ...profileFlag.update({
          ...profile,
          power: {
            ...profile.power,
            adaptation,
            points: profile.power?.points && { ...profile.power.points, [degree]: undefined },
          },
        }),
        ...trainingFlag.update({ ...training, firstGranted, points: { ...training?.points, [degree]: undefined } }),
      });
      if (!granted) return;
      await postNotice({
        title: { key: "HOSTILE.degrees.adaptation" },
        lines: [{ key: "HOSTILE.degrees.granted", data: { name: publicName(actor), degree } }],
        audience: { ownersOf: actor },
        token: actor.token ?? undefined,
      });
    },
  },
);
