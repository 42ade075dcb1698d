import type { Creature } from "../../core/creature.ts";
import { addEntry, assessmentOf, type PendingUpdate, situationOf } from "../pending-update.ts";
import type { Situation, Step } from "../record.ts";
import { conclude, type DicePorts, withdrawWaiting } from "./advance.ts";
import { certainVerdict, changesNothing, oddsOf } from "./saves.ts";

/** An exemption or a power says what a creature is, so it holds for time not yet played. Gear and shelter do not. */
function corrected(situation: Situation, { exempt = [], power }: Creature): Situation {
  const { creature } = situation;
  const exemptions = [...new Set([...(creature.exempt ?? []), ...exempt])];
  return { ...situation, creature: { ...creature, power, ...(exempt.length && { exempt: exemptions }) } };
}

/** Help that comes while a save waits, such as a guide's Survival check, counts for that save. */
function followSave(update: PendingUpdate, asked: Step, { hazard: { save } }: Step): void {
  if (!save || !asked.hazard.save || save.bonus <= asked.hazard.save.bonus || !oddsOf(update, save)) return;
  const step = {
    ...asked,
    hazard: { ...asked.hazard, save: { ...asked.hazard.save, bonus: save.bonus, reasons: save.reasons } },
  };
  update.record.waiting = { step };
  addEntry(update, { ...step, state: "waiting" });
}

/** Settles the waiting save, if what is now known of the creature leaves nothing to roll for. */
export async function settleIfDecided(update: PendingUpdate, now: Creature, ports: DicePorts): Promise<boolean> {
  const { record } = update;
  if (!record.waiting || record.waiting.fatal) return false;
  const asked = record.waiting.step;
  const { hazards } = assessmentOf(update, corrected(situationOf(update), now));
  const hazard = asked.hazard.trigger === "event" ? asked.hazard : hazards.find(({ id }) => id === asked.hazard.id);
  // The DC stays as far above the hazard's first DC as it had risen.
  const risen = (asked.dc ?? 0) - (asked.hazard.save?.dc ?? 0);
  const step: Step = { ...asked, ...(hazard?.save && { hazard, dc: hazard.save.dc + risen }) };
  const verdict = hazard && certainVerdict(update, step);
  if (hazard && !verdict && !changesNothing(update, hazard)) {
    followSave(update, asked, step);
    return false;
  }

  for (const interval of record.backlog) interval.situation = corrected(interval.situation, now);
  if (verdict) {
    record.waiting = undefined;
    await conclude(update, step, verdict, ports);
  } else withdrawWaiting(update);
  return true;
}
