import { setting } from "../../foundry/storage/settings.ts";
import type { ActorStatus } from "../../foundry/creatures/status.ts";
import { sayValue, t } from "../../foundry/text.ts";
import { isWeightless } from "../../rulebooks/sw5e/bands.ts";
import { asFeet } from "../../core/message.ts";
import { SIZES } from "../../core/vocabulary.ts";
import { gameSystem } from "../../foundry/runtime.ts";

/** How much more than a Medium creature each size can bear in 5e, in the order of `SIZES`. */
const BEARING = [0.5, 0.5, 0.5, 1, 1, 2, 4, 8, 8];

const feet = (amount: number): string => sayValue(asFeet(Math.max(0, Math.trunc(amount))));

/** Metric 5e counts a pound as half a kilogram. */
const weight = (pounds: number): string =>
  setting("lengthUnit") === "m"
    ? t("HOSTILE.creature.kg", { amount: Math.trunc(pounds / 2) })
    : t("HOSTILE.creature.lb", { amount: Math.trunc(pounds) });

/** How far it jumps and how much it bears here, by the formulas of 5e. Other games have only the factors. */
export function figures({ creature, assessment, environment }: ActorStatus): { label: string; value: string }[] {
  const score = creature.scores?.str;
  if (score === undefined || gameSystem().gravityRules !== "bands") return [];
  const { jump, carry, lift } = assessment.modifiers;
  const strength = assessment.effects.reduce((sum, { abilities }) => sum + (abilities?.str ?? 0), score);
  const load = 15 * strength * (BEARING[SIZES.indexOf(creature.size ?? "medium")] ?? 1);
  const jumps = [
    { label: "HOSTILE.creature.longJump", value: feet(strength * jump) },
    { label: "HOSTILE.creature.highJump", value: feet((3 + Math.floor((strength - 10) / 2)) * jump) },
  ];
  return [
    ...(isWeightless(environment) ? [] : jumps),
    { label: "HOSTILE.creature.carries", value: weight(load * carry) },
    { label: "HOSTILE.creature.lifts", value: weight(2 * load * lift) },
  ];
}
