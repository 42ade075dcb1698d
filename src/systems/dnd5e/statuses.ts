import { entryOf } from "../../core/plain-data.ts";
import { foreignSetting } from "../../foundry/storage/settings.ts";
import { listAt } from "../generic/data.ts";
import { nearest, statusEffect } from "../generic/statuses.ts";

/** Where dnd5e, or Star Wars 5e, has another word. */
const OWN_WORDS = { burning: "ignited", hidden: "hiding", undetected: "hiding", unnoticed: "hiding" };

/** The system's nearest status. Undefined for one that it has nothing like. */
export const statusFor = (condition: string): string | undefined =>
  nearest(condition, (id) => (statusEffect(id) ?? statusEffect(entryOf(OWN_WORDS, id)))?.id);

export const isImmune = (actor: Actor, condition: string): boolean =>
  listAt<string>(actor, "traits.ci.value").includes(statusFor(condition) ?? condition);

const INCAPACITATING = ["unconscious", "paralyzed", "petrified", "stunned"];

/** Automated Conditions 5e can exhaust or burn whoever has one of these on each turn, as our hazards already do. */
const RUN_BY_AC5E = { suffocation: "suffocating", burning: "alight" };

/** The statuses that an effect of ours has for a condition. */
export function statusesFor(condition: string): string[] {
  const id = statusFor(condition) ?? condition;
  const quiet = foreignSetting("automated-conditions-5e", "autoHazards") ? entryOf(RUN_BY_AC5E, id) : undefined;
  return INCAPACITATING.includes(id) ? [id, "incapacitated"] : [quiet ?? id];
}
