// What people and rests do to a creature at once, and not by the clock. Each runs inside a job of the writer's.
import { findAilment } from "../core/ailment.ts";
import type { Hazard } from "../core/hazard.ts";
import type { Exposure } from "../core/rulebook/exposure.ts";
import { advance, conclude } from "../engine/checks/advance.ts";
import { endAilments } from "../engine/checks/steps.ts";
import { creatureIn, nextKey } from "../engine/pending-update.ts";
import { append } from "../engine/time/backlog.ts";
import type { CreatureRun } from "./creature-run.ts";
import type { CreatureId } from "./ports.ts";
import type { Runner } from "./runner.ts";

/** The hazard for one creature in its place, if there is to be one. */
export type HazardFor = (where: Omit<Exposure, "book">) => Hazard | undefined;

/** A person who picks a creature means it, so the scene's "Who is affected" does not count. */
function whereItIs({ update, creature }: CreatureRun): Omit<Exposure, "book"> {
  const { situation, afflictions } = update.record;
  const [exempt, exhaustion] = [creature.read().profile.exempt, update.vitals.exhaustion ?? 0];
  return {
    environment: situation.environment,
    creature: { ...creatureIn(update, situation), exempt, afflictions, exhaustion },
  };
}

/** Changes these creatures on a card of their own, once the time so far has been played. */
async function changeNow(
  runner: Runner,
  ids: CreatureId[],
  change: (run: CreatureRun) => Promise<void> | void,
): Promise<void> {
  await runner.playDue();
  runner.journal.startNewCard();
  await runner.amend(ids, async (run) => {
    await advance(run.update, run.dice);
    await change(run);
    // What follows from the change starts now, and a waiting save may no longer be needed.
    append(run.update.record, []);
    runner.tracker.markChanged(run.creature.id);
  });
  await runner.playDue();
}

/** It waits its turn behind any save that is open. Returns how many it struck. */
export async function strikeAll(runner: Runner, ids: CreatureId[], hazardFor: HazardFor): Promise<number> {
  let struck = 0;
  await changeNow(runner, ids, (run) => {
    const hazard = !run.update.record.situation.dead && hazardFor(whereItIs(run));
    if (hazard) append(run.update.record, [{ hazard }]);
    struck += Number(!!hazard);
  });
  return struck;
}

/** Applies a hazard that has no save at once, even while another save is open. */
export function applyAtOnce(runner: Runner, id: CreatureId, hazardFor: HazardFor): Promise<void> {
  return changeNow(runner, [id], async (run) => {
    const { update, dice } = run;
    const hazard = hazardFor(whereItIs(run));
    if (hazard) await conclude(update, { key: nextKey(update), hazard }, { passed: false, how: "noSave" }, dice);
  });
}

export function cure(runner: Runner, id: CreatureId, ailment: string): Promise<void> {
  return changeNow(runner, [id], ({ update }) => {
    const { afflictions } = update.record;
    endAilments(
      update,
      afflictions.filter((each) => each !== findAilment(afflictions, ailment)),
    );
  });
}

/** Brings the checks that come at the end of a long rest. */
export function endLongRest(runner: Runner, id: CreatureId): Promise<void> {
  return changeNow(runner, [id], ({ update }) => append(update.record, ["rest"]));
}
