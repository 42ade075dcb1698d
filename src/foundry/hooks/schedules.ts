import type { Schedule } from "../../core/environment.ts";
import { verbatim } from "../../core/message.ts";
import { stepAt } from "../../core/schedule.ts";
import { isUnderWay } from "../../engine/journey/journey.ts";
import { postNotice } from "../chat/notices.ts";
import { scenesInPlay } from "../creatures/identity.ts";
import { events, runner } from "../runtime.ts";
import { scheduledAt, schedulesOn } from "../storage/places.ts";
import { setting } from "../storage/settings.ts";
import { enqueue } from "../writer/writer.ts";
import { listen } from "./listen.ts";

interface InForce {
  scene: Scene;
  schedule: Schedule;
  step: number;
}

function stepsInForce(): InForce[] {
  return scenesInPlay().flatMap((scene) =>
    schedulesOn(scene).map((schedule) => {
      return { scene, schedule, step: stepAt(schedule, runner().clock.secondsFor(schedule, scene.id ?? undefined)) };
    }),
  );
}

/** Players are not told of a Region or a scene that they may not have found. A journey has a card of its own. */
function announce({ scene, schedule, step }: InForce): void {
  const name = schedule.steps[step]?.name;
  if (!name || isUnderWay(runner().ports.storage.journey())) return;
  const isKnown = scene.active && schedule === scheduledAt(scene).schedule && setting("playersSee") !== "nothing";
  const lines = isKnown ? [] : [verbatim(scene.name)];
  enqueue(async () => void (await postNotice({ title: verbatim(name), lines, audience: isKnown ? "all" : "gm" })));
}

/** Call it after the hooks that move the clock have been subscribed to. */
export function followSchedules(): void {
  let steps = stepsInForce();
  listen("hostile-worlds.internal.placesChanged", () => {
    runner().clock.followSchedules();
    steps = stepsInForce();
  });
  listen(["updateWorldTime", "updateCombat"], () => {
    const before = steps;
    steps = stepsInForce();
    const begun = steps.filter(({ schedule, step }) =>
      before.some((each) => each.schedule === schedule && each.step !== step),
    );
    if (!begun.length && steps.length === before.length) return;
    // Alarms wake most creatures for a new step. But one that is paused or waits for a roll has none, and has a new weight too.
    events().creatureChanged();
    begun.forEach(announce);
    Hooks.callAll("hostile-worlds.internal.stepBegan");
  });
  listen("updateScene", (_scene, { active }) => void (active && (steps = stepsInForce())));
}
