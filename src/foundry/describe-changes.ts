import type { Environment, Schedule } from "../core/environment.ts";
import { asSeconds } from "../core/message.ts";
import { duringStep, isHeld, nextChange } from "../core/schedule.ts";
import { isDaily, writeTimeOfDay } from "./calendar.ts";
import type { ActorStatus } from "./creatures/status.ts";
import { sayPlace, sayUnusual } from "./describe.ts";
import { scheduleSeconds } from "./storage/places.ts";
import { t } from "./text.ts";

const nameOfStep = ({ steps }: Schedule, step: number): string => steps[step]?.name || t("HOSTILE.schedule.unnamed");

/** What changes next in a place with a schedule, and when. */
export function sayNextChange(place: Environment, scene: Scene | null | undefined): string | undefined {
  const { schedule } = place;
  const next = schedule && nextChange(schedule, scheduleSeconds(place, scene));
  // A countdown that has not been started is the GM's plan, and not yet a fact of the place.
  if (!next || (isHeld(schedule) && !game.user.isGM)) return undefined;
  return t(isHeld(schedule) ? "HOSTILE.schedule.held" : "HOSTILE.schedule.next", {
    name: nameOfStep(schedule, next.step),
    time: asSeconds(Math.ceil(next.seconds)),
    place: sayUnusual(duringStep(place, next.step)) || t("HOSTILE.console.ordinary"),
  });
}

/** Each step of a place's schedule: when it comes, and what the place is then like. */
export function stepsOf(place: Environment): { heading: string; environment: Environment }[] {
  const { schedule } = place;
  return (schedule?.steps ?? []).flatMap(({ afterSeconds }, step) => {
    if (!schedule) return [];
    const environment = duringStep(place, step);
    const data = { name: nameOfStep(schedule, step), place: sayPlace(environment) };
    const heading = isDaily(schedule)
      ? t("HOSTILE.schedule.from", { ...data, time: writeTimeOfDay(afterSeconds) })
      : t("HOSTILE.schedule.after", { ...data, time: asSeconds(afterSeconds) });
    return { heading, environment };
  });
}

export function saySupply({ name, secondsLeft, isInUse }: ActorStatus["supplies"][number]): string {
  const state = !secondsLeft ? "empty" : isInUse ? "inUse" : "unused";
  return t(`HOSTILE.supply.state.${state}`, { name, time: asSeconds(Math.ceil(secondsLeft)) });
}
