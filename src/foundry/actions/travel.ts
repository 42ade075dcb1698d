import * as v from "valibot";
import { rowsToUndo, setOut, stop, undoJourney } from "../../app/journey.ts";
import { parseInput } from "../../core/environment.ts";
import { HOUR_SECONDS } from "../../core/vocabulary.ts";
import {
  isOver,
  isUnderWay,
  type Journey,
  MOST_DAYS,
  type JourneyPlan,
  planSchema,
} from "../../engine/journey/journey.ts";
import { milesIn, paceOf } from "../../rulebooks/travel/distance.ts";
import { daySeconds } from "../calendar.ts";
import { idOf, whereIs } from "../creatures/identity.ts";
import { statusOf } from "../creatures/status.ts";
import { listen } from "../hooks/listen.ts";
import { events, runner } from "../runtime.ts";
import { setting } from "../storage/settings.ts";
import { refusal } from "../text.ts";
import { partyMembers } from "../travel/party.ts";
import { changeStock, provisionsOn } from "../travel/provisions.ts";
import { documentAt } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";
import { checkedForGm } from "../writer/edits.ts";
import { idle } from "../writer/writer.ts";

export const latestJourney = (): Journey | undefined => runner().ports.storage.journey();

export function checkedPlan(input: unknown): JourneyPlan {
  if (v.is(v.object({ days: v.unknown() }), input) && !v.is(planSchema.entries.days, input.days))
    throw refusal("HOSTILE.travel.problem.days", { most: MOST_DAYS });
  const plan = parseInput(planSchema, input);
  const hours = daySeconds() / HOUR_SECONDS;
  if (plan.marchHours > hours) throw refusal("HOSTILE.travel.problem.hours", { most: hours });
  return plan;
}

/** The journey that would begin now. */
export function journeyFrom(plan: JourneyPlan): Journey {
  const party = partyMembers();
  const pace = paceOf(
    plan.pace,
    party.map((actor) => statusOf(actor)?.assessment.modifiers.speed ?? 1),
  );
  const marchSeconds = plan.marchHours * HOUR_SECONDS;
  return {
    ...{ id: foundry.utils.randomID(), plan, party: party.map(idOf), standing: [], daysDone: 0, servings: [] },
    routine: {
      startSeconds: runner().clock.now.seconds,
      daySeconds: daySeconds(),
      marchSeconds,
      pace,
      camp: plan.camp,
    },
    milesADay: milesIn(plan.marchHours, pace),
  };
}

/** Those who are nowhere yet join the others, or else go to the active scene. */
function gatherParty(): void {
  const party = partyMembers();
  const scene = party.map(whereIs).find(Boolean)?.scene ?? game.scenes.active?.id;
  if (scene) events().partyArrived(party.filter((actor) => !whereIs(actor)).map(idOf), { scene });
}

async function begin(journey: () => Journey): Promise<void> {
  if (isUnderWay(latestJourney())) throw refusal("HOSTILE.travel.problem.underWay");
  if (setting("paused")) throw refusal("HOSTILE.heldUp.paused");
  gatherParty();
  await setOut(runner(), journey());
}

const setOutCommand = defineCommand("setOut", planSchema, { run: (plan) => begin(() => journeyFrom(plan)) });

export const stopCommand = defineCommand("stopJourney", v.string(), {
  whySpent: (id) =>
    (latestJourney()?.id !== id || !isUnderWay(latestJourney())) && "HOSTILE.travel.problem.notUnderWay",
  run: () => stop(runner()),
});

defineCommand("goOn", v.string(), {
  whySpent(id) {
    const journey = latestJourney();
    return (
      (journey?.id !== id || isOver(journey) || journey.stoppedAfter === undefined) &&
      "HOSTILE.travel.problem.notStopped"
    );
  },
  run: () => begin(() => latestJourney() as Journey),
});

defineCommand("undoJourney", v.string(), {
  whySpent: (id) => latestJourney()?.id === id && isUnderWay(latestJourney()) && "HOSTILE.travel.problem.underWay",
  async run(id) {
    if (!rowsToUndo(runner(), id).length) throw refusal("HOSTILE.problem.settled");
    await undoJourney(runner(), id);
  },
});

export const fillVesselCommand = defineCommand("fillVessel", v.string(), {
  owner: (uuid) => uuid,
  async run(uuid) {
    const item = documentAt(uuid);
    const vessel = item instanceof Item && item.actor && provisionsOn(item.actor).find((each) => each.item === uuid);
    if (vessel) await changeStock(uuid, vessel.room, foundry.utils.randomID());
  },
});

/** Resolves once the party has set out. */
export async function startJourney(plan: unknown): Promise<void> {
  await setOutCommand.send(checkedForGm(() => checkedPlan(plan)));
}

/** Resolves when the journey has ended or stopped. */
export async function travel(plan: v.InferInput<typeof planSchema>): Promise<void> {
  await startJourney(plan);
  while (isUnderWay(latestJourney()))
    await new Promise<void>((resolve) => {
      const stopListening = listen("hostile-worlds.internal.settingChanged", () => resolve(stopListening()));
    });
  await idle();
}
