import { isSame } from "../../core/plain-data.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import type { Condition } from "../../core/vocabulary.ts";
import { assessmentOf, type PendingUpdate } from "../pending-update.ts";
import type { Situation } from "../record.ts";
import type { StepTarget } from "./target.ts";

/** A creature that is given one of these goes no further. */
const HALTING: Condition[] = [
  ...(["prone", "knockedDown", "blownAway", "checked", "grappled", "grabbed", "restrained", "immobilized"] as const),
  ...(["pinned", "helpless", "paralyzed", "petrified", "stunned", "unconscious"] as const),
];

const halts = ({ conditions = [], speed }: Pick<StandingEffect, "conditions" | "speed">): boolean =>
  speed === 0 || conditions.some((condition) => HALTING.includes(condition));

function isStopped(update: PendingUpdate, { difference, endsMove, isDown }: StepTarget): boolean {
  const { prone, statuses, afflictions, hp, dead } = difference;
  if (endsMove || prone || dead || (isDown && hp > 0) || halts({ conditions: statuses })) return true;
  return afflictions.some(({ after }) => after) && assessmentOf(update).effects.some(halts);
}

/** If a step has ended the move that it came on, the rest of the path is dropped and the token is owed a move back. */
export function endMoveIfStopped(update: PendingUpdate, target: StepTarget): void {
  const { record } = update;
  const [here, ...later] = record.backlog;
  if (!here?.move || !isStopped(update, target)) return;
  const { id, token, at } = here.move;
  const hasMore = here.move.steps.some((step) => !isSame(step.to, at)) || later.some(({ move }) => move);
  here.move = { ...here.move, steps: [] };
  here.events = here.events.filter((event) => event !== "step");
  if (!hasMore || !at) return;
  const { environment, schedule, rulebooks } = here.situation;
  const stayed = (situation: Situation): Situation => ({ ...situation, environment, schedule, rulebooks, idle: [] });
  const kept = later.filter(({ move }) => !move);
  const { scheduleSeconds } = here;
  record.backlog.splice(
    1,
    Infinity,
    ...kept.map((each) => ({ ...each, situation: stayed(each.situation), scheduleSeconds })),
  );
  record.situation = stayed(record.situation);
  record.owedMoves = [{ id: `${id}.back`, token, move: { kind: "putBack", to: at } }, ...(record.owedMoves ?? [])];
  target.difference.stopped = true;
}
