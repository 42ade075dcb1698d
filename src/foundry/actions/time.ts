import * as v from "valibot";
import type { Hazard } from "../../core/hazard.ts";
import { LONGEST_JUMP_SECONDS } from "../../engine/time/timeline.ts";
import { nameList } from "../chat/name-list.ts";
import { creaturesInPlay } from "../creatures/status.ts";
import { MODULE_ID } from "../module-id.ts";
import { runner } from "../runtime.ts";
import { refusal } from "../text.ts";
import { defineCommand } from "../writer/commands.ts";

/** The shelter travels to `updateWorldTime` in the options, so that the calendar moves only once. */
export async function advanceTime(seconds: number, shelteredSeconds: number): Promise<void> {
  const options: object = { [MODULE_ID]: { shelteredSeconds } };
  await game.time.advance(seconds, options);
}

const passTimeCommand = defineCommand("passTime", v.object({ seconds: v.number(), shelteredSeconds: v.number() }), {
  run: ({ seconds, shelteredSeconds }) => advanceTime(seconds, shelteredSeconds),
});

/** Moves world time on. The party spends the last `shelteredSeconds` of it in shelter. */
export async function passTime(seconds: number, shelteredSeconds = 0): Promise<void> {
  const isTime = (amount: number, most: number): boolean => Number.isFinite(amount) && amount >= 0 && amount <= most;
  if (!isTime(seconds, LONGEST_JUMP_SECONDS) || !isTime(shelteredSeconds, seconds))
    throw refusal("HOSTILE.invalid.time");
  await passTimeCommand.send({ seconds, shelteredSeconds });
}

/**
 * A supply's warning counts as a check, so that its wearer has the chance to refill it. Null while anyone's step waits
 * for a person: their next check is not known yet, and a skip could pass over it.
 */
export function secondsToNextCheck(statuses = creaturesInPlay()): number | null {
  if (statuses.some(({ waiting }) => waiting)) return null;
  const clocks = statuses.flatMap(({ clocks, assessment, place }) => {
    // Passing time brings no check that waits for a round or a turn.
    const hasTurns = !!place && !!runner().clock.combatPositionOf(place)?.combatant;
    const waitsForCombat = ({ trigger }: Hazard): boolean => trigger === "round" || (trigger === "turn" && hasTurns);
    const untimed = assessment.hazards.filter(waitsForCombat).map(({ id }) => id);
    return clocks.filter(({ id }) => !untimed.includes(id));
  });
  const times = [
    ...clocks.map(({ secondsToNext }) => secondsToNext),
    ...statuses.map(({ ahead }) => ahead?.warning || ahead?.check),
  ];
  const soonest = Math.min(...times.map((seconds) => seconds || Infinity));
  return soonest === Infinity ? null : Math.ceil(soonest);
}

export function demandSecondsToNextCheck(): number {
  const statuses = creaturesInPlay();
  const seconds = secondsToNextCheck(statuses);
  if (seconds) return seconds;
  const names = nameList(statuses.filter(({ waiting }) => waiting).map(({ name }) => name));
  throw refusal(names.length ? "HOSTILE.console.monitor.settleFirst" : "HOSTILE.console.monitor.noCheck", { names });
}

const passUntilCommand = defineCommand("passTimeUntil", v.number(), {
  async run(worldTime) {
    if (worldTime > game.time.worldTime) await advanceTime(worldTime - game.time.worldTime, 0);
  },
});

/** It names the moment of that check and not the wait, so two GMs who ask at once skip to the same one. */
export async function skipToNextCheck(): Promise<void> {
  await passUntilCommand.send(game.time.worldTime + demandSecondsToNextCheck());
}
