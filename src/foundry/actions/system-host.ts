import * as v from "valibot";
import { fallDamage } from "../../rulebooks/falling.ts";
import { asSeconds } from "../../core/message.ts";
import type { SystemHost } from "../game-system.ts";
import { longRestEnded } from "./ailments.ts";
import { spendOffBalance } from "./creatures.ts";
import { restorationCast } from "./restoration.ts";
import { advanceTime } from "./time.ts";
import { runner } from "../runtime.ts";
import { isOurs, postNotice } from "../chat/notices.ts";
import { defineCommand } from "../writer/commands.ts";
import { idOf, publicName, whereIs } from "../creatures/identity.ts";
import { defineFlag } from "../storage/flags.ts";
import { hasAnyEnvironment } from "../storage/places.ts";
import { report } from "../problems.ts";
import { creaturesInPlay, statusOf } from "../creatures/status.ts";
import { actorAt } from "../uuids.ts";
import { takenBy } from "../../engine/journey/journey.ts";

const restSchema = v.object({ seconds: v.pipe(v.number(), v.minValue(0)), at: v.number() });

/** On the card that offers a rest's time. The party rests one by one, and is offered it once. */
const restFlag = defineFlag("rest", restSchema);

const acceptRest = defineCommand("acceptRest", v.object({ ...restSchema.entries, sheltered: v.boolean() }), {
  whySpent: ({ seconds, at }) => game.time.worldTime >= at + seconds && "HOSTILE.problem.settled",
  run: ({ seconds, sheltered }) => advanceTime(seconds, sheltered ? seconds : 0),
});

const offerRest = defineCommand("offerRest", v.object({ actor: v.string(), seconds: restSchema.entries.seconds }), {
  owner: ({ actor }) => actor,
  async run({ actor: uuid, seconds }) {
    const actor = actorAt(uuid);
    const at = game.time.worldTime;
    const isOffered = game.messages.some((message) => {
      const rest = isOurs(message) ? restFlag.read(message) : undefined;
      return rest?.seconds === seconds && at >= rest.at && at < rest.at + seconds;
    });
    const timeMatters = creaturesInPlay().some(({ clocks, afflictions }) => clocks.length + afflictions.length > 0);
    if (!actor || isOffered || !timeMatters) return;
    await postNotice({
      title: { key: "HOSTILE.rest.title" },
      lines: [{ key: "HOSTILE.rest.line", data: { name: publicName(actor), time: asSeconds(seconds) } }],
      buttons: [true, false].map((sheltered) =>
        acceptRest.button(
          { key: sheltered ? "HOSTILE.rest.sheltered" : "HOSTILE.rest.exposed" },
          { seconds, at, sheltered },
        ),
      ),
      audience: "gm",
      flags: restFlag.update({ seconds, at }),
    });
  },
});

/** A journey has passed the time of its own rests, and brings their checks itself. */
const isTravelling = (actor: Actor): boolean => !!takenBy(runner().ports.storage.journey(), idOf(actor));

export const systemHost: SystemHost = {
  assess: (actor) => statusOf(actor)?.assessment ?? null,
  fallDice: (actor, feet) => fallDamage(runner().ports.world.environmentAt(whereIs(actor)), feet),
  spendOffBalance: ({ uuid }) => void spendOffBalance.send({ actor: uuid }).catch(report),
  restorationCast: (...cast) => void restorationCast(...cast).catch(report),
  longRested: (actor) => void (isTravelling(actor) || longRestEnded(actor).catch(report)),
  rested(actor, seconds) {
    if (isTravelling(actor)) return;
    if (hasAnyEnvironment() || creaturesInPlay().some(({ afflictions }) => afflictions.length))
      offerRest.send({ actor: actor.uuid, seconds }).catch(report);
  },
};
