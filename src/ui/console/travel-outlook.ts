import { needsOf } from "../../app/journey.ts";
import type { Message } from "../../core/message.ts";
import { PROVISIONS } from "../../core/travel.ts";
import type { Trait } from "../../core/vocabulary.ts";
import { oddsThrough } from "../../engine/forecast/forecast.ts";
import type { Journey } from "../../engine/journey/journey.ts";
import { legsOf, onJourney } from "../../engine/journey/legs.ts";
import { daysLeft, serve } from "../../engine/journey/provisions.ts";
import { assessmentOf, type PendingUpdate } from "../../engine/pending-update.ts";
import type { Interval } from "../../engine/record.ts";
import { everyStepOf } from "../../engine/time/scheduled.ts";
import { describeDistance } from "../../foundry/chat/journey-card.ts";
import { runner } from "../../foundry/runtime.ts";
import { refusal, t } from "../../foundry/text.ts";
import { sayChance } from "./odds.ts";

const GEAR: Trait[] = ["coldGear", "ownAir"];

/** The gear that would spare it a hazard on the way. */
function gearLacking(update: PendingUpdate, legs: Interval[]): Message[] {
  const situations = legs.flatMap(({ situation }) => everyStepOf(situation));
  const helps = (trait: Trait): boolean =>
    situations.some((situation) => {
      const creature = { ...situation.creature, traits: [...(situation.creature.traits ?? []), trait] };
      return (
        assessmentOf(update, { ...situation, creature }).hazards.length < assessmentOf(update, situation).hazards.length
      );
    });
  return GEAR.filter(helps).map((trait) => ({ key: `HOSTILE.trait.${trait}` }));
}

/** What the GM should know before the party sets out. */
export function outlookOf(journey: Journey): object {
  const { snapshots, tracker, ports } = runner();
  const { plan, routine, party, milesADay } = journey;
  if (!party.length) throw refusal("HOSTILE.travel.problem.nobody");
  const [needs, provisions] = [needsOf(runner(), journey), ports.travel.provisions(party)];
  const servings = serve(needs, provisions);
  const notes = PROVISIONS.filter((kind) => (kind === "food" ? plan.trackFood : plan.trackWater)).map((kind) => {
    const count = daysLeft(needs, provisions, kind);
    return count === Infinity ? t(`HOSTILE.travel.plenty.${kind}`) : t(`HOSTILE.travel.lasts.${kind}`, { count });
  });
  if (routine.pace !== plan.pace) notes.push(t("HOSTILE.travel.slowed"));
  const rows = party.flatMap((id) => {
    const creature = snapshots.find(id);
    const update = creature && tracker.catchUp(snapshots.take(creature)).update;
    if (!update || update.record.situation.dead) return [];
    const { situation, since } = update.record;
    const legs = legsOf(onJourney(situation, { routine, servings }, id), since, routine.daySeconds);
    const [{ name }, gear] = [creature.appearance(), gearLacking(update, legs)];
    if (gear.length) notes.push(t("HOSTILE.travel.lacks", { name, gear }));
    const { exhausted, down } = oddsThrough(update, legs);
    return { name, exhausted: sayChance(exhausted), down: sayChance(down) };
  });
  const echo = t("HOSTILE.travel.echo", { count: plan.days, distance: describeDistance(milesADay * plan.days) });
  return { echo, odds: { rows, notes } };
}
