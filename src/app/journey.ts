import type { Environment } from "../core/environment.ts";
import { atTime } from "../core/schedule.ts";
import { HOUR_SECONDS } from "../core/vocabulary.ts";
import { hasQuestion } from "../engine/checks/run-mode.ts";
import { undo } from "../engine/journal/undo.ts";
import type { JournalRow } from "../engine/journal/rows.ts";
import { ensureEntry, forgetMarch, rehearse } from "../engine/journey/day.ts";
import { type Camp, dayEnd, dayKey, isOver, isUnderWay, type Journey } from "../engine/journey/journey.ts";
import { SLACK_SECONDS } from "../engine/journey/legs.ts";
import { type Needs, serve, totalsByItem } from "../engine/journey/provisions.ts";
import type { CreatureRun } from "./creature-run.ts";
import type { CreatureId, CreaturePort } from "./ports.ts";
import { problem } from "./problem.ts";
import type { Runner } from "./runner.ts";
import { hasTrigger } from "../core/hazard.ts";
import { assessmentOf } from "../engine/pending-update.ts";
import { append, noteIncident } from "../engine/time/backlog.ts";

// A journey is stored, and then travelled one day to a job, so that other work and a Stop can come between days. Every
// write of a day stores the day's key with its change, so a successor can run the same day again and repeat nothing.

const RETRY_AFTER_MS = 3000;
const TRIES = 4;

function travellersOf({ snapshots }: Runner, { party }: Pick<Journey, "party">): CreaturePort[] {
  return party.flatMap((id) => snapshots.find(id) ?? []);
}

function isStanding({ snapshots }: Runner, creature: CreaturePort): boolean {
  const { situation, basis } = snapshots.take(creature);
  return !situation.dead && (basis.sheet.vitals.hp ?? 1) > 0;
}

function isWaiting({ records }: Runner, creature: CreaturePort): boolean {
  const record = records.of(creature);
  return !!record?.waiting || hasQuestion(record);
}

/** Throws the reason, if the party cannot travel just now. */
export function checkWayIsClear(runner: Runner, party: CreatureId[]): void {
  const travellers = travellersOf(runner, { party });
  if (!travellers.length) throw problem("HOSTILE.travel.problem.nobody");
  if (travellers.some((creature) => runner.snapshots.take(creature).situation.combatPosition))
    throw problem("HOSTILE.travel.problem.combat");
  if (travellers.some((creature) => isWaiting(runner, creature))) throw problem("HOSTILE.travel.problem.waiting");
}

/** What a creature's place will be like at each hour of the day that begins now. */
function hoursAhead({ roster, ports }: Runner, id: CreatureId, daySeconds: number): Environment[] {
  const place = ports.world.scheduledAt(roster.inPlay().get(id));
  const length = place.schedule ? Math.ceil(daySeconds / HOUR_SECONDS) : 1;
  return Array.from({ length }, (_, hour) => atTime(place, ports.world.worldTime() + hour * HOUR_SECONDS));
}

/** What the living need for the day that begins now, of the kinds that are tracked. */
export function needsOf(runner: Runner, journey: Pick<Journey, "party" | "plan" | "routine">): Needs[] {
  const { trackFood, trackWater } = journey.plan;
  return (trackFood || trackWater ? travellersOf(runner, journey) : []).flatMap((traveller) => {
    const { creature, dead } = runner.snapshots.take(traveller).situation;
    const hours = hoursAhead(runner, traveller.id, journey.routine.daySeconds);
    const { food, drink } = runner.ports.travel.dailyNeeds(creature, hours);
    return dead ? [] : { creature: traveller.id, ...(trackFood && { food }), ...(trackWater && { drink }) };
  });
}

function withServings(runner: Runner, journey: Journey): Journey {
  const needs = isOver(journey) ? [] : needsOf(runner, journey);
  return { ...journey, servings: needs.length ? serve(needs, runner.ports.travel.provisions(journey.party)) : [] };
}

const secondsLeftToday = ({ clock }: Runner, journey: Journey): number =>
  dayEnd(journey) - clock.now.seconds > SLACK_SECONDS ? dayEnd(journey) - clock.now.seconds : 0;

const stopped = ({ clock }: Runner, journey: Journey): Journey => ({
  ...journey,
  stoppedAfter: clock.now.seconds - journey.routine.startSeconds,
});

/** Starts a journey, or goes on with one that was stopped. Call it inside a job. */
export async function setOut(runner: Runner, { stoppedAfter = 0, ...planned }: Journey): Promise<void> {
  await runner.playDue();
  checkWayIsClear(runner, planned.party);
  const journey = {
    ...planned,
    routine: { ...planned.routine, startSeconds: runner.clock.now.seconds - stoppedAfter },
    standing: travellersOf(runner, planned).flatMap((creature) => (isStanding(runner, creature) ? creature.id : [])),
  };
  // Once a day's time has passed, some of its meals may have been taken already.
  await runner.ports.storage.saveJourney(secondsLeftToday(runner, journey) ? withServings(runner, journey) : journey);
  travelOn(runner);
}

/** Stops the journey where it is, if one is under way. Call it inside a job. */
export async function stop(runner: Runner): Promise<void> {
  const { storage } = runner.ports;
  const journey = storage.journey();
  if (isUnderWay(journey)) await storage.saveJourney(stopped(runner, journey));
}

/** Has the writer travel the next day, and so on until the journey ends or stops. A day that keeps failing stops it. */
export function travelOn(runner: Runner, tries = TRIES): void {
  const { storage, client } = runner.ports;
  runner.queue.add(async () => {
    const journey = storage.journey();
    if (!isUnderWay(journey)) return;
    try {
      await travelOneDay(runner, journey);
      travelOn(runner);
    } catch (error) {
      const retry = (): void => void client.after(RETRY_AFTER_MS, () => travelOn(runner, tries - 1));
      if (tries > 1) return retry();
      await stop(runner).catch(retry);
      throw error;
    }
  });
}

function mustStop(runner: Runner, journey: Journey): boolean {
  return travellersOf(runner, journey).some(
    (creature) =>
      isWaiting(runner, creature) || (journey.standing.includes(creature.id) && !isStanding(runner, creature)),
  );
}

async function travelOneDay(runner: Runner, journey: Journey): Promise<void> {
  const { storage, travel } = runner.ports;
  const party = travellersOf(runner, journey).map(({ id }) => id);
  await runner.playDue();

  const before = runner.clock.now.seconds;
  const dice = secondsLeftToday(runner, journey) && !mustStop(runner, journey) && (await passTime(runner, journey));
  const isDayOver = !secondsLeftToday(runner, journey);
  await runner.amend(party, async (run) => {
    const rehearsed = (dice && dice.get(run.creature.id)) || [];
    const { die } = run.dice;
    run.dice.die = (faces) => Math.min(faces, rehearsed.shift() ?? die(faces));
    await run.play();
    if (run.snapshot.situation.dead || run.update.record.campedOn === dayKey(journey)) return;
    const key = ensureEntry(run.update, runner.clock.now.seconds - before);
    if (isDayOver) run.camp = { key, ...makeCamp(runner, journey, run) };
  });

  if (isDayOver) {
    for (const [item, seconds] of totalsByItem(journey.servings.flatMap(({ meals }) => meals)))
      await travel.changeStock(item, -seconds, dayKey(journey));
    if (journey.plan.rest) await restAll(runner, journey);
    await runner.playDue();
  }
  const next = isDayOver ? withServings(runner, { ...journey, daysDone: journey.daysDone + 1 }) : journey;
  await storage.saveJourney(!isOver(next) && mustStop(runner, next) ? stopped(runner, next) : next);
}

async function restAll(runner: Runner, journey: Journey): Promise<void> {
  const { ports, snapshots, tracker } = runner;
  const key = dayKey(journey);
  const resting = travellersOf(runner, journey).filter(
    (creature) => ports.travel.knowsRest(creature.id) && isStanding(runner, creature) && !isWaiting(runner, creature),
  );
  for (const { id } of resting) await ports.travel.rest(id, key);
  const owed = resting.filter((creature) => {
    const { update } = tracker.catchUp(snapshots.take(creature));
    return (
      !update.record.incidents?.includes(key) && assessmentOf(update).hazards.some((each) => hasTrigger(each, "rest"))
    );
  });
  if (!owed.length) return;
  await runner.amend(
    owed.map(({ id }) => id),
    ({ update: { record } }) => {
      noteIncident(record, key);
      append(record, ["rest"]);
    },
  );
}

/** Moves the clock to the end of the day, or of the first hour in which someone would drop. Returns the dice that said so. */
async function passTime(runner: Runner, journey: Journey): Promise<Map<CreatureId, number[]>> {
  const { clock, snapshots, tracker, ports } = runner;
  checkWayIsClear(runner, journey.party);
  // Unless their records hold the journey, a successor could not tell what the time was spent on.
  if (journey.party.some((id) => tracker.tracks.get(id)?.heldUp)) throw problem("HOSTILE.problem.notWritten");
  const [now, left] = [clock.now.seconds, secondsLeftToday(runner, journey)];
  const rehearsals = travellersOf(runner, journey).map((creature) => {
    const { update } = tracker.catchUp(snapshots.take(creature));
    return { id: creature.id, ...rehearse(update, left, (faces) => ports.client.die(faces)) };
  });
  const today = journey.routine.daySeconds - left;
  const trouble = today + Math.max(1, Math.min(...rehearsals.map(({ troubleAfter }) => troubleAfter)));
  const hourEnd = Math.ceil((trouble - SLACK_SECONDS) / HOUR_SECONDS) * HOUR_SECONDS;
  await ports.travel.advanceTime(Math.min(left, hourEnd - today));
  if (clock.now.seconds === now) throw problem("HOSTILE.travel.problem.clock");
  return new Map(rehearsals.map(({ id, dice }) => [id, dice]));
}

/** Marks the day as over in a traveller's record. Returns what its row will say of the meals and the rest to come. */
function makeCamp({ ports }: Runner, journey: Journey, { update, creature }: CreatureRun): Camp {
  const { record, vitals } = update;
  record.campedOn = dayKey(journey);
  forgetMarch(update);
  const meals = journey.servings.find((serving) => serving.creature === creature.id)?.meals ?? [];
  if (!journey.plan.rest) return { meals };
  if ((vitals.hp ?? 1) <= 0 || record.waiting || record.situation.dead) return { meals, rest: "down" };
  return { meals, rest: ports.travel.knowsRest(creature.id) ? "taken" : "byHand" };
}

/** The rows of a journey's cards that are true and not yet undone, newest first. */
export function rowsToUndo({ ports }: Runner, id: string): JournalRow[] {
  const rows = [...ports.chat.cards(id)].flatMap((card) => card.rows.toReversed());
  return rows.filter(({ journey, entry }) => journey?.id === id && entry.state === "done" && entry.difference);
}

/** Takes back all that a journey did, but for its time and its rests. It cannot then go on. Call it inside a job. */
export async function undoJourney(runner: Runner, id: string): Promise<void> {
  const { storage, travel } = runner.ports;
  const journey = storage.journey();
  if (journey?.id === id && !isOver(journey)) await storage.saveJourney({ ...journey, daysDone: journey.plan.days });
  const rows = rowsToUndo(runner, id);
  // The provisions go first: if this is cut off, Undo can be pressed again, and the key keeps them from coming twice.
  for (const [item, seconds] of totalsByItem(rows.flatMap((row) => row.journey?.camp?.meals ?? [])))
    await travel.changeStock(item, seconds, `${id}-undone`);
  const party = travellersOf(runner, { party: [...new Set(rows.map(({ actor }) => actor))] });
  await runner.amend(
    party.map((creature) => creature.id),
    ({ update, creature }) => {
      for (const { actor, entry } of rows)
        if (actor === creature.id && entry.difference) undo(update, { ...entry, difference: entry.difference });
    },
  );
}
