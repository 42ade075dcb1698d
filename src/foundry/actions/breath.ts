import * as v from "valibot";
import { hastenClock } from "../../app/rulings.ts";
import { withRecord } from "../../app/status.ts";
import { isNative } from "../../core/creature.ts";
import { ROUND_SECONDS } from "../../core/vocabulary.ts";
import type { CreatureRecord } from "../../engine/record.ts";
import { BREATH, holdsBreathIn, OUT_OF_BREATH } from "../../rulebooks/water/breath.ts";
import { demandActor } from "./creatures.ts";
import { idOf } from "../creatures/identity.ts";
import { type ActorStatus, statusOf } from "../creatures/status.ts";
import { runner } from "../runtime.ts";
import { setting } from "../storage/settings.ts";
import { refusal } from "../text.ts";
import { actorAt } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";

/** In seconds. */
export interface Breath {
  left: number;
  full: number;
}

/** Undefined for a creature that is not holding its breath, nor out of it. */
export function breathOf({ assessment, clocks, afflictions, dead }: ActorStatus): Breath | undefined {
  if (dead) return undefined;
  const held = assessment.hazards.find(({ id }) => id === BREATH);
  const clock = clocks.find(({ id }) => id === BREATH);
  if (held) return { left: Math.max(0, held.periodSeconds - (clock?.progress ?? 0)), full: held.periodSeconds };
  const isOut = afflictions.some(
    ({ ailment, secondsToRecovery }) => ailment.id === OUT_OF_BREATH && secondsToRecovery === Infinity,
  );
  return isOut ? { left: 0, full: ROUND_SECONDS } : undefined;
}

/** Those whose records put them where there is nothing to breathe. Nobody else's sheet is read. */
export function creaturesWithoutAir(isWanted: (actor: Actor) => boolean): ActorStatus[] {
  const mayLackAir = ({ situation, clocks }: CreatureRecord): boolean =>
    (holdsBreathIn(situation.environment) || clocks.some(({ id }) => id === BREATH)) && !isNative(situation.creature);
  return withRecord(runner(), mayLackAir)
    .flatMap(({ creature }) => actorAt(creature.id) ?? [])
    .filter(isWanted)
    .flatMap((actor) => statusOf(actor) ?? []);
}

/** For what the game charges breath: speaking, casting, attacking. */
export const spendBreath = defineCommand("spendBreath", v.object({ actor: v.string(), all: v.boolean() }), {
  owner: ({ actor }) => actor,
  async run({ actor: uuid, all }) {
    if (setting("paused")) throw refusal("HOSTILE.breath.paused");
    const actor = demandActor(uuid);
    const status = statusOf(actor);
    const breath = status && breathOf(status);
    if (!breath?.left) throw refusal("HOSTILE.breath.none", { name: status?.name ?? actor.name });
    await hastenClock(runner(), idOf(actor), BREATH, all ? breath.full : ROUND_SECONDS);
  },
});
